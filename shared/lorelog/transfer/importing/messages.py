"""A message in a file is known by its id alone."""

from collections.abc import Sequence
from typing import Any, cast

from lorelog.domain import codec
from lorelog.domain.events import MessageAdded, MessageFields
from lorelog.domain.identity import thread_number
from lorelog.domain.state import Message
from lorelog.stores.postgres import statements
from lorelog.transfer.importing.outcome import FORGOTTEN, Outcome
from lorelog.transfer.importing.placing import Placing
from lorelog.transfer.rows import MessageRow

SQL = statements(__file__)
CAPTURED = (
    "A conversation was left out because it was captured as it happened. Its turns would be here twice."
)


async def prepare(placing: Placing, rows: Sequence[MessageRow]) -> None:
    await placing.look_up(each for row in rows for each in (row.id, row.follows))


async def place_message(placing: Placing, row: MessageRow) -> Outcome:
    guard = await placing.guard(row.id, "message")
    if guard and not (guard.erased and placing.overwrite):
        return FORGOTTEN if guard.erased else Outcome("skipped", subject=guard.subject)
    thread = await _thread(placing, row)
    if row.transcribed and await _was_captured(placing, thread):
        placing.remarks.note(CAPTURED)
        return Outcome("skipped")
    await placing.release(guard)
    given: dict[str, Any] = {name: getattr(row, name) for name in MessageFields.__struct_fields__}
    given |= {"thread": thread, "occurred_at": row.occurred_at or placing.append.at}
    text = MessageFields(**given)
    message = placing.append.create(Message, [MessageAdded(text=text, imported=True)])
    placing.threads[row.id] = thread
    return Outcome("created", subject=message.subject)


async def _thread(placing: Placing, row: MessageRow) -> str:
    """That of the turn before, since a conversation may have been renamed between two exports."""
    if row.follows in placing.threads:
        return placing.threads[row.follows]
    before = [guard.subject for guard in await placing.look_up([row.follows]) if not guard.erased]
    await placing.append.fold(before)
    turn = placing.append.states.get(before[0]) if before else None
    return turn.fields.thread if isinstance(turn, Message) else row.thread


async def _was_captured(placing: Placing, thread: str) -> bool:
    """Captured turns have no ids, by which a forgotten one could be kept from coming back."""
    if thread not in placing.captured:
        append = placing.append
        row = await append.tx.first(SQL["first_event"], thread=thread_number(append.space, thread))
        first = row and cast(MessageAdded, codec.decode(row["type"], row["version"], row["data"], None))
        placing.captured[thread] = bool(first and not first.imported)
    return placing.captured[thread]
