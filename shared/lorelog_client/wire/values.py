"""The small values that requests and replies share."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Category = Literal["preference", "fact", "decision", "idea", "project", "person", "general"]
Kind = Literal["finding", "directive", "task", "gotcha", "reference", "decision", "operational"]
Importance = Literal["low", "normal", "high"]
Status = Literal["active", "archived", "superseded", "revoked"]
StatusFilter = Literal["active", "archived", "superseded", "revoked", "all"]
Provenance = Literal["auto", "agent", "user-stated", "human"]
Scope = Literal["workspace", "repo", "branch", "path-subtree", "session"]
TriggerEvent = Literal[
    "session-start", "prompt-submit", "pre-edit", "pre-run", "post-compaction", "command-failed"
]
Speaker = Literal["user", "assistant"]

NOT_BLANK = r"\S"
# Someone's own words: "null" is taken as that word, never as a missing value.
PROSE = Meta(extra={"prose": True})
# A date with no time stands for the end of that day.
END_OF_DAY = Meta(extra={"end_of_day": True})


def limit(name: str) -> Meta:
    """Names the server's setting that bounds a value's size."""
    return Meta(extra={"limit": name})


Prose = Annotated[str, Meta(pattern=NOT_BLANK), PROSE]
Text = Annotated[Prose, limit("text_bytes")]
Content = Annotated[Prose, limit("content_bytes")]
Label = Annotated[str, Meta(max_length=500)]
Id = Annotated[str, Meta(pattern=NOT_BLANK, max_length=200)]
Limit = Annotated[int, Meta(ge=1)]
Cursor = Annotated[str, Meta(max_length=500, description="next_cursor of the previous page")]
Tags = Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(extra={"separator": ","}), limit("tags")]
Metadata = Annotated[dict[str, Any], limit("metadata_bytes")]
FurtherSpaces = Annotated[
    list[Annotated[str, Meta(pattern=NOT_BLANK, max_length=200)]],
    Meta(max_length=10, description="Further spaces to read beside this one, such as a team's"),
]
# A list of integers. Anything else is reported in `notices` rather than refused, so any value is taken.
ArcIds = Any
AsOf = Annotated[
    datetime | Annotated[int, Meta(ge=0, le=2**62)],
    Meta(description="A past time (RFC 3339) or log position"),
    END_OF_DAY,
]


class Request(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Nothing(Request):
    pass


class Trigger(Request):
    """When a memory surfaces by itself. All the fields given must hold."""

    event: TriggerEvent | None = None
    path: Label | None = None
    symbol: Label | None = None
    command: Label | None = None
    semantic: bool = False
    not_before: datetime | None = None
    cooldown: Annotated[int, Meta(ge=0, le=10**9)] | None = None


class Anchor(Request):
    """A workspace path, with the hash of the file's content when the memory was written."""

    path: Annotated[str, Meta(pattern=NOT_BLANK, max_length=1000)]
    hash: Label | None = None


class Link(Request):
    to: Annotated[Id, Meta(description="A memory's id, or an entity's name")]
    relation: Annotated[str, Meta(pattern=NOT_BLANK, max_length=100)] = "related"


Links = Annotated[list[Link], limit("links")]
Triggers = Annotated[
    list[Annotated[str, Meta(pattern=NOT_BLANK, max_length=500)] | Trigger], limit("triggers")
]
Anchors = Annotated[list[Annotated[str, Meta(pattern=NOT_BLANK, max_length=1000)] | Anchor], limit("anchors")]
