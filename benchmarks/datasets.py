"""Retrieval sets: memories or messages to store, and questions with the ones that answer them.

Each line of a file is one space: `space`, `memories` or `messages` (`key`, `content`, and optionally `role`,
`thread` and `occurred_at`), and `questions` (`query`, `evidence`, and optionally `category` and `outdated`).
"""

import json
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct


class Item(Struct):
    key: str
    content: str
    thread: str | None = None
    occurred_at: str | None = None
    kind: str | None = None
    role: str | None = None

    def as_memory(self, *, text_only: bool = False) -> dict[str, str]:
        context = {} if text_only else {"thread": self.thread, "occurred_at": self.occurred_at}
        return {"content": self.content} | {
            name: value for name, value in (context | {"kind": self.kind}).items() if value
        }


class Question(Struct):
    query: str
    # Empty if nothing answers it.
    evidence: list[str]
    category: str | int | None = None
    # From the key of an old statement to that of the one that replaced it.
    outdated: dict[str, str] = {}

    def share_of(self, keys: set[str]) -> float:
        """Of its evidence, that is among these."""
        return len(keys.intersection(self.evidence)) / len(set(self.evidence))


class Corpus(Struct):
    space: str
    questions: list[Question]
    memories: list[Item] = []
    messages: list[Item] = []


def read_corpora(path: Path) -> list[Corpus]:
    """Reads one `Corpus` a line, or the `locomo10.json` that LoCoMo's authors publish."""
    text = path.read_text(encoding="utf-8-sig")
    if text.lstrip().startswith("["):
        return [_locomo(number, sample) for number, sample in enumerate(json.loads(text))]
    return msgspec.json.Decoder(Corpus).decode_lines(text)


def _locomo(number: int, sample: dict[str, Any]) -> Corpus:
    conversation = sample["conversation"]
    days = sorted(int(name[8:]) for name in conversation if re.fullmatch(r"session_\d+", name))
    memories = []
    for day in days:
        at = datetime.strptime(conversation[f"session_{day}_date_time"], "%I:%M %p on %d %B, %Y").replace(
            tzinfo=UTC
        )
        for turn in conversation[f"session_{day}"]:
            image = f" [image: {turn['blip_caption']}]" if turn.get("blip_caption") else ""
            memories.append(
                Item(
                    turn["dia_id"], f"{turn['speaker']}: {turn['text']}{image}", f"day-{day}", at.isoformat()
                )
            )
    keys = {memory.key for memory in memories}
    questions = []
    for qa in sample["qa"]:
        evidence = sorted(keys.intersection(re.findall(r"D\d+:\d+", " ".join(qa.get("evidence", [])))))
        # Category 5 asks about things that were never said.
        if evidence and qa["category"] != 5:
            questions.append(Question(qa["question"], evidence))
    return Corpus(f"locomo-{number}", questions, memories)
