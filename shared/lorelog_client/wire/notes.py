"""Notes: whole documents, kept under an exact name."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from lorelog_client.wire.values import Cursor, Id, Limit, Prose, Request, limit


class GetNote(Request, kw_only=True):
    name: Annotated[Prose, Meta(max_length=500)]
    session_id: Id | None = None


class SaveNote(GetNote, kw_only=True):
    content: Annotated[Prose, limit("note_bytes")]


class NoteSummary(Struct, kw_only=True):
    id: str
    name: str
    session_id: str | None
    bytes: Annotated[int, Meta(description="Of its content, in UTF-8")]
    created_at: datetime
    updated_at: datetime


class SavedNote(NoteSummary, kw_only=True):
    overwritten: bool
    notices: list[str] = []


class NoteRecord(NoteSummary, kw_only=True):
    content: str


class MyNotes(Request, kw_only=True):
    session_id: Id | None = None
    limit: Annotated[Limit, Meta(description="At most 100")] = 100
    cursor: Cursor | None = None


class Notes(Struct, kw_only=True):
    results: list[NoteSummary]
    next_cursor: str | None
    degraded: list[str]
