"""Recall quality through the public API: `python -m benchmarks.quality FILE...`. docs/ranking.md has the method."""

import statistics
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import permutations
from pathlib import Path

import click

from benchmarks.datasets import Corpus, read_corpora
from benchmarks.instance import Instance, drain, running, store
from benchmarks.timing import percentiles, timed

LIMIT = 10
# The sets have no triggers, pins, weights or accesses for the other signals to act on.
ON_TEXT = ("adaptation", "exact", "named", "when", "floor")
ON_CONTEXT = ("date", "nearby_words", "neighbour", "thread", "answer", "brevity")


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
    with instance.client(space) as client:
        replies, times = timed(
            lambda query: client.call("POST", "/v1/recall", {"query": query, "limit": LIMIT}), queries
        )
    if degraded := [reply["degraded"] for reply in replies if reply["degraded"]]:
        raise SystemExit(f"A recall was degraded, so the figures would be wrong: {degraded[0]}")
    return [
        ([hit["id"] for hit in reply["results"]], time) for reply, time in zip(replies, times, strict=True)
    ]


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


def empty_share(instance: Instance, asking: list[Loaded], asked: list[Loaded]) -> float:
    """How many of one set's questions get nothing from another set's memories. They take its spaces in turn."""
    queries = [question.query for loaded in asking for question in loaded.corpus.questions]
    answers = [
        answer
        for turn, loaded in enumerate(asked)
        for answer in recall(instance, loaded.space, queries[turn :: len(asked)])
    ]
    return statistics.mean(not ids for ids, _ in answers)


def print_row(*cells: object) -> None:
    print(
        "|",
        " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells),
        "|",
        flush=True,
    )


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|" + "---|" * len(cells))


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option(
    "--off-topic", is_flag=True, help="Also ask each of the first two sets' questions of the other."
)
@click.option("--signals", is_flag=True, help="Also turn each ranking signal off in turn.")
def main(files: tuple[Path, ...], off_topic: bool, signals: bool) -> None:
    """Stores each file's memories in a new local instance, asks its questions, and prints recall@10."""
    sets: dict[str, list[Loaded]] = {}
    threaded: set[str] = set()
    with tempfile.TemporaryDirectory() as home:
        with running(Path(home)) as instance:
            print_heading("Set", "Questions", "Recall@10", "With several answers", "p50 ms", "p95 ms")
            for file in files:
                corpora = read_corpora(file)
                if any(item.thread or item.occurred_at for corpus in corpora for item in corpus.memories):
                    threaded.add(file.stem)
                for text_only in (False, True) if file.stem in threaded else (False,):
                    name = file.stem + (", text only" if text_only else "")
                    sets[name] = [load(instance, corpus, text_only=text_only) for corpus in corpora]
                    scores = score(instance, sets[name])
                    several = statistics.mean(scores.multi_hop) if scores.multi_hop else ""
                    times = [f"{time:.1f}" for time in percentiles(scores.milliseconds)]
                    print_row(name, len(scores.shares), statistics.mean(scores.shares), several, *times)
            if off_topic:
                print_heading("Questions of", "Asked of", "Share with no results")
                for asking, asked in permutations(file.stem for file in files[:2]):
                    print_row(asking, asked, empty_share(instance, sets[asking], sets[asked]))
        if signals:
            print_heading("Without", *sets)
            for signal in ON_TEXT + ON_CONTEXT:
                with running(Path(home), {f"LORELOG_RANKING_{signal.upper()}": "0"}) as instance:
                    cells = [
                        statistics.mean(score(instance, spaces).shares)
                        if signal in ON_TEXT or name in threaded
                        else ""
                        for name, spaces in sets.items()
                    ]
                print_row(signal, *cells)


if __name__ == "__main__":
    main()
