"""Recall quality through the public API: `python -m benchmarks.quality FILE...`. docs/ranking.md has the method."""

import statistics
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import click

from benchmarks.datasets import Corpus, read_corpora
from benchmarks.instance import Instance, drain, running, store

LIMIT = 10


@dataclass
class Loaded:
    corpus: Corpus
    space: str
    # Equal texts merge into one memory, so an id can stand for several keys.
    keys: dict[str, set[str]]


@dataclass
class Scores:
    shares: list[float] = field(default_factory=list)
    multi_hop: list[float] = field(default_factory=list)
    milliseconds: list[float] = field(default_factory=list)


def load(instance: Instance, corpus: Corpus, *, text_only: bool) -> Loaded:
    space = corpus.space + ("-text" if text_only else "")
    keys = defaultdict(set)
    with instance.client(space) as client:
        ids = store(client, [item.as_memory(text_only=text_only) for item in corpus.memories])
        drain(client)
    for memory_id, item in zip(ids, corpus.memories, strict=True):
        keys[memory_id].add(item.key)
    return Loaded(corpus, space, keys)


def recall(instance: Instance, space: str, queries: list[str]) -> list[tuple[list[str], float]]:
    """For each query, the ids that came back and the milliseconds it took."""
    answers = []
    with instance.client(space) as client:
        for query in queries:
            start = time.perf_counter()
            reply = client.call("POST", "/v1/recall", {"query": query, "limit": LIMIT})
            if reply["degraded"]:
                raise SystemExit(f"A recall was degraded, so the figures would be wrong: {reply['degraded']}")
            answers.append(([hit["id"] for hit in reply["results"]], 1000 * (time.perf_counter() - start)))
    return answers


def score(instance: Instance, spaces: list[Loaded]) -> Scores:
    scores = Scores()
    for loaded in spaces:
        questions = loaded.corpus.questions
        answers = recall(instance, loaded.space, [question.query for question in questions])
        for question, (ids, milliseconds) in zip(questions, answers, strict=True):
            returned = set().union(*(loaded.keys[memory_id] for memory_id in ids))
            share = len(returned.intersection(question.evidence)) / len(set(question.evidence))
            scores.shares.append(share)
            scores.multi_hop += [share] if len(question.evidence) > 1 else []
            scores.milliseconds.append(milliseconds)
    return scores


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
def main(files: tuple[Path, ...]) -> None:
    with tempfile.TemporaryDirectory() as home, running(Path(home)) as instance:
        print("| Set | Questions | Recall@10 | p50 ms | p95 ms |\n|---|---|---|---|---|")
        for file in files:
            scores = score(
                instance, [load(instance, corpus, text_only=False) for corpus in read_corpora(file)]
            )
            cuts = statistics.quantiles(scores.milliseconds, n=20)
            mean = statistics.mean(scores.shares)
            print(f"| {file.stem} | {len(scores.shares)} | {mean:.3f} | {cuts[9]:.1f} | {cuts[18]:.1f} |")


if __name__ == "__main__":
    main()
