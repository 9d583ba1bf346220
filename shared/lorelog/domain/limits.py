"""How large a request may be. Each limit is the setting `LORELOG_MAX_<NAME>`."""

from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta, Struct

from lorelog.domain.about import about
from lorelog.domain.errors import TooLarge

Limit = Annotated[int, Meta(gt=0)]
KIB = 1024
MIB = 1024 * KIB
# In any list, text past this many characters is cut short and marked `truncated`.
PREVIEW = 2000
EARLIEST, LATEST = datetime(1, 1, 2, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)


class Limits(Struct, frozen=True, kw_only=True):
    content_bytes: Annotated[Limit, about("a memory or message")] = MIB
    note_bytes: Annotated[Limit, about("a note")] = 4 * MIB
    query_bytes: Annotated[Limit, about("a query, or a shell command")] = 8 * KIB
    tags: Annotated[Limit, about("of a memory")] = 64
    triggers: Annotated[Limit, about("the same")] = 64
    anchors: Annotated[Limit, about("the same")] = 64
    links: Annotated[Limit, about("the same")] = 64
    metadata_bytes: Annotated[Limit, about("as JSON")] = 16 * KIB
    metadata_depth: Annotated[Limit, about("levels")] = 8
    batch: Annotated[Limit, about("items in a batch")] = 1000
    text_bytes: Annotated[Limit, about("a prompt, a quote, or a session's or insight's text")] = 64 * KIB
    symbols: Annotated[Limit, about("in a request for context")] = 5000
    tasks: Annotated[Limit, about("in a session")] = 1000
    # JSON may spend six bytes on one byte of text, and the largest note must still fit.
    request_bytes: Annotated[Limit, about("a body, or one imported row or conversation")] = 32 * MIB
    # Decoded, a value of three bytes can take two hundred.
    request_values: Annotated[Limit, about("items and members in that")] = 1_000_000
    import_bytes: Annotated[Limit, about("a file, unpacked")] = 1024 * MIB

    def check(self, limit: str, argument: str, size: int) -> None:
        allowed = getattr(self, limit)
        if size > allowed:
            unit = {"bytes": "bytes", "depth": "levels"}.get(limit.rpartition("_")[2], "items")
            raise TooLarge(
                f"`{argument}` has {size:,} {unit}; the limit is {allowed:,} (LORELOG_MAX_{limit.upper()})."
            )
