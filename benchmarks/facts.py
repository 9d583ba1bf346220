"""Measures for facts that change, for silence, and for the prompt hook. docs/internals/ranking.md defines them."""

from collections import defaultdict
from collections.abc import Iterator

from benchmarks.datasets import Question
from benchmarks.instance import Instance
from benchmarks.loading import Loaded, Reply, ask

MEASURES = (
    "misled",
    "current found",
    "plain found",
    "needless later",
    "noise",
    "hook right",
    "hook noise",
    "in context",
)
BUDGET = 1000


def measure_facts(instance: Instance, spaces: list[Loaded]) -> dict[str, list[float]]:
    """Each measure's cases."""
    cases: dict[str, list[float]] = defaultdict(list)
    for loaded in spaces:
        questions = loaded.corpus.questions
        replies, _ = ask(instance, loaded.space, "/v1/recall", [{"query": each.query} for each in questions])
        for question, reply in zip(questions, replies, strict=True):
            for name, value in of_recall(loaded, question, reply["results"]):
                cases[name].append(value)
        if any(item.kind for item in loaded.corpus.memories):
            prompts = [{"event": "prompt-submit", "prompt": each.query} for each in questions]
            for question, reply in zip(
                questions, ask(instance, loaded.space, "/v1/context", prompts)[0], strict=True
            ):
                if question.category == "implicit":
                    cases["hook right"].append(question.share_of(loaded.shown(reply["memories"])))
                elif question.category == "unanswerable":
                    cases["hook noise"].append(bool(reply["text"]))
        else:
            implied = [each for each in questions if each.category in ("implicit", "instruction")]
            cases["in context"] += in_context(instance, loaded, implied)
    return cases


def in_context(instance: Instance, loaded: Loaded, questions: list[Question]) -> list[float]:
    turns = [{"event": "chat-turn", "prompt": each.query, "budget": BUDGET} for each in questions]
    replies, _ = ask(instance, loaded.space, "/v1/context", turns)
    if any(len(reply["text"].encode()) > 4 * BUDGET for reply in replies):
        raise SystemExit("A context exceeded its budget.")
    return [
        each.share_of(loaded.shown(reply["memories"])) for each, reply in zip(questions, replies, strict=True)
    ]


def of_recall(loaded: Loaded, question: Question, results: list[Reply]) -> Iterator[tuple[str, float]]:
    match question.category:
        case "unanswerable":
            yield "noise", bool(results)
        case "current":
            yield "current found", question.share_of(loaded.shown(results))
            yield from (("misled", misleads(loaded, results, *pair)) for pair in question.outdated.items())
        case "plain" | "past":
            yield "plain found", question.share_of(loaded.shown(results))
    for hit in results if question.category == "plain" else []:
        if loaded.keys_of([hit]).intersection(question.evidence):
            yield "needless later", bool(hit.get("later"))


def misleads(loaded: Loaded, results: list[Reply], old: str, new: str) -> bool:
    return any(
        not hit.get("expired") and new not in loaded.keys_of([*results[:place], *hit.get("later", [])])
        for place, hit in enumerate(results)
        if old in loaded.keys_of([hit])
    )
