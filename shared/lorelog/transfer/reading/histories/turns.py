"""What the readers of histories share: a conversation's turns, as rows."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from lorelog.domain.errors import Invalid
from lorelog.domain.secret_patterns import without_secrets
from lorelog.domain.turns import without_context
from lorelog.runtime.ids import derived_id
from lorelog.transfer.reading.raw import Raw
from lorelog.transfer.rows import Place

MAX_TITLE = 200
# A paste can leave these in a chat, and neither can be stored.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


@dataclass
class Conversation:
    thread: str
    # What its turns' ids are unique within.
    scope: str
    _last: str | None = None

    @classmethod
    def titled(cls, product: str, own_id: str, title: object) -> "Conversation":
        """Titles repeat, so the thread's name ends with a few letters of its own."""
        words = (
            without_secrets(" ".join(storable(title).split()))[:MAX_TITLE] if isinstance(title, str) else ""
        )
        return cls(f"{words or product} ({derived_id('', product, own_id)[1:9]})", f"{product} {own_id}")

    def turn(self, place: Place, key: str, role: str, text: str, at: object) -> Iterator[Raw]:
        if content := without_context(storable(text)).strip():
            follows, self._last = self._last, derived_id("msg", self.scope, key)
            values = {
                "id": self._last,
                "thread": self.thread,
                "role": role,
                "content": content,
                "occurred_at": at,
            }
            yield Raw(place, values | {"transcribed": True, "follows": follows}, "message")


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)


def member(record: object, *path: str) -> Any:
    """None wherever the way there is missing."""
    for name in path:
        record = record.get(name) if isinstance(record, dict) else None
    return record


def branch_to(leaf: str | None, parents: Mapping[str, object]) -> list[str]:
    """From the root. The other branches are prompts that were edited, and replies that were made again."""
    branch: dict[str, None] = {}
    at: object = leaf
    while isinstance(at, str) and at in parents:
        if at in branch:
            raise Invalid("Its messages follow each other in a circle.")
        branch[at] = None
        at = parents[at]
    return list(reversed(branch))
