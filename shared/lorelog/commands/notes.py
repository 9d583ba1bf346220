"""Saving a note, over any that has its name in the same place."""

from msgspec.structs import asdict

from lorelog.domain import sessions
from lorelog.domain.events import NoteFields, NoteSaved
from lorelog.domain.identity import note_fingerprint
from lorelog.domain.presentation import note_summary
from lorelog.domain.state import Note
from lorelog.ids import new_id
from lorelog.log.append import Append
from lorelog_client.wire.notes import SavedNote, SaveNote


async def save_note(append: Append, request: SaveNote) -> SavedNote:
    session = sessions.active(await append.session(request.session_id)) if request.session_id else None
    old = await append.matching(Note, note_fingerprint(append.space, request.name, request.session_id))
    saved = NoteSaved(
        text=NoteFields(id=old.id if old else new_id("note"), **asdict(request)),
        created_at=old.created_at if old else append.at,
        session=session.subject if session else None,
    )
    if old is None:
        note = append.create(Note, [saved])
    else:
        note = append.change(old, [] if old.fields == saved.text else [saved])
    append.quotes = note.subject
    return SavedNote(**asdict(note_summary(note)), overwritten=old is not None)
