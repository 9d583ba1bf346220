"""Recall quality: `python -m benchmarks.quality FILE...`. docs/internals/ranking.md has the method."""

import statistics
import tempfile
from dataclasses import dataclass, field
from itertools import permutations
from pathlib import Path

import click

from benchmarks.datasets import read_corpora
from benchmarks.facts import MEASURES, in_context, measure_facts, misleads
from benchmarks.instance import Instance, running
from benchmarks.loading import Loaded, Reply, ask, load
from benchmarks.timing import percentiles

LIMIT = 10
# The sets have no triggers, pins, weights or accesses for the other signals to act on.
ON_TEXT = ("adaptation", "exact", "named", "floor")
ON_CONTEXT = ("date", "nearby_words", "neighbour", "thread", "brevity")


@dataclass
class Scores:
    shares: list[float] = field(default_factory=list)
    # Counting results alone, without their `later`.
    as_results: list[float] = field(default_factory=list)
    multi_hop: list[float] = field(default_factory=list)
    misled: list[float] = field(default_factory=list)
    milliseconds: list[float] = field(default_factory=list)


def recall(instance: Instance, space: str, queries: list[str]) -> tuple[list[Reply], list[float]]:
    return ask(instance, space, "/v1/recall", [{"query": query, "limit": LIMIT} for query in queries])


def score(instance: Instance, spaces: list[Loaded]) -> Scores:
    scores = Scores()
    for loaded in spaces:
        questions = loaded.corpus.questions
        replies, times = recall(instance, loaded.space, [question.query for question in questions])
        scores.milliseconds += times
        for question, reply in zip(questions, replies, strict=True):
            share = question.share_of(loaded.shown(reply["results"]))
            scores.shares.append(share)
            scores.as_results.append(question.share_of(loaded.keys_of(reply["results"])))
            scores.multi_hop += [share] if len(question.evidence) > 1 else []
            scores.misled += [misleads(loaded, reply["results"], *pair) for pair in question.outdated.items()]
    return scores


def empty_share(instance: Instance, asking: list[Loaded], asked: list[Loaded]) -> float:
    """How many of one set's questions get nothing from another set's memories. They take its spaces in turn."""
    queries = [question.query for loaded in asking for question in loaded.corpus.questions]
    answers = [
        answer
        for turn, loaded in enumerate(asked)
        for answer in recall(instance, loaded.space, queries[turn :: len(asked)])[0]
    ]
    return statistics.mean(not answer["results"] for answer in answers)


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


def rate(cases: list[float]) -> str:
    return f"{statistics.mean(cases):.2f} of {len(cases)}" if cases else ""


def print_chats(instance: Instance, sets: dict[str, list[Loaded]]) -> None:
    print_heading("Set", "misled", "in context")
    for name, spaces in sets.items():
        quoted = [case for each in spaces for case in in_context(instance, each, each.corpus.questions)]
        print_row(name, rate(score(instance, spaces).misled), rate(quoted))


def print_facts(instance: Instance, sets: dict[str, list[Loaded]]) -> None:
    print_heading("Set", *MEASURES)
    for name, spaces in sets.items():
        cases = measure_facts(instance, spaces)
        print_row(name, *(rate(cases[each]) for each in MEASURES))


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option(
    "--off-topic", is_flag=True, help="Also ask each of the first two sets' questions of the other."
)
@click.option("--signals", is_flag=True, help="Also turn each ranking signal off in turn.")
def main(files: tuple[Path, ...], off_topic: bool, signals: bool) -> None:
    """Stores each file's memories in a new local instance, asks its questions, and prints recall@10.

    A set with questions that nothing answers gets the measures of changing facts instead.
    """
    sets: dict[str, list[Loaded]] = {}
    facts: dict[str, list[Loaded]] = {}
    threaded: set[str] = set()
    with tempfile.TemporaryDirectory() as home:
        with running(Path(home)) as instance:
            print_heading(
                "Set", "Questions", "Recall@10", "Without later", "With several answers", "p50 ms", "p95 ms"
            )
            for file in files:
                corpora = read_corpora(file)
                if any(not question.evidence for corpus in corpora for question in corpus.questions):
                    facts[file.stem] = [load(instance, corpus) for corpus in corpora]
                    continue
                if any(item.thread or item.occurred_at for corpus in corpora for item in corpus.memories):
                    threaded.add(file.stem)
                for text_only in (False, True) if file.stem in threaded else (False,):
                    name = file.stem + (", text only" if text_only else "")
                    sets[name] = [load(instance, corpus, text_only=text_only) for corpus in corpora]
                    scores = score(instance, sets[name])
                    several = statistics.mean(scores.multi_hop) if scores.multi_hop else ""
                    times = [f"{time:.1f}" for time in percentiles(scores.milliseconds)]
                    print_row(
                        name,
                        len(scores.shares),
                        statistics.mean(scores.shares),
                        statistics.mean(scores.as_results),
                        several,
                        *times,
                    )
            if chats := {name: spaces for name, spaces in sets.items() if spaces[0].corpus.messages}:
                print_chats(instance, chats)
            if facts:
                print_facts(instance, facts)
            if off_topic:
                print_heading("Questions of", "Asked of", "Share with no results")
                for asking, asked in permutations([name for name in sets if "text only" not in name][:2]):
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
