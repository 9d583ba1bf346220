"""The values that events and states are made of. They are a stored format, and so apart from the API's types."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

Category = Literal["preference", "fact", "decision", "idea", "project", "person", "general"]
Kind = Literal["finding", "directive", "task", "gotcha", "reference", "decision", "operational"]
Importance = Literal["low", "normal", "high"]
Status = Literal["active", "archived", "superseded", "revoked"]
Provenance = Literal["auto", "agent", "user-stated", "human"]
Scope = Literal["workspace", "repo", "branch", "path-subtree", "session"]
TriggerEvent = Literal[
    "session-start", "prompt-submit", "pre-edit", "pre-run", "post-compaction", "command-failed"
]
Speaker = Literal["user", "assistant"]
SecretsPolicy = Literal["notice", "mask", "refuse"]


class Stored(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """An unknown field is a newer version's, and reading on without it would lose it."""


class Trigger(Stored, frozen=True, kw_only=True):
    event: TriggerEvent | None = None
    path: str | None = None
    symbol: str | None = None
    command: str | None = None
    semantic: bool = False
    not_before: datetime | None = None
    cooldown: int | None = None


class Anchor(Stored, frozen=True, kw_only=True):
    path: str
    hash: str | None = None


class Link(Stored, frozen=True, kw_only=True):
    to: str
    relation: str = "related"


class Task(Struct, frozen=True):
    text: str
    done: bool = False


Triggers = list[str | Trigger]
Anchors = list[str | Anchor]
Links = list[Link]
