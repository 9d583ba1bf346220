"""Listing threads, reading one, and forgetting one."""

from datetime import datetime

from msgspec.structs import asdict

from lorelog.app.call import Call
from lorelog.domain.chain import microseconds
from lorelog.domain.errors import Invalid
from lorelog.domain.events import MessageForgotten
from lorelog.domain.fields import opening_of
from lorelog.domain.identity import thread_number
from lorelog.domain.limits import MIB
from lorelog.domain.space import Space
from lorelog.domain.state import Message
from lorelog.retrieval.cursors import Cursors, time_of
from lorelog.retrieval.entries import Shelf, load_entries
from lorelog.retrieval.view import current_view
from lorelog.stores.eventlog.append import Append
from lorelog.stores.eventlog.reader import HEAD, load_state, load_states, locate, missing
from lorelog.stores.ledger.outbox import Outbox
from lorelog.stores.postgres import Transaction, statements
from lorelog_client.wire.messages import (
    ByThread,
    ForgottenThread,
    ListMessages,
    ListThreads,
    MessageRecord,
    Messages,
    ThreadRecord,
    Threads,
)

SQL = statements(__file__)
MAX_MESSAGES, MAX_THREADS, PAGE_BYTES = 1000, 500, 4 * MIB
LEAD = 10
# They go in one transaction, and the tenant's other writes wait for it.
FORGOTTEN_AT_A_TIME = 1000


async def list_messages(call: Call, request: ListMessages) -> Messages:
    if (request.thread is None) == (request.around is None):
        raise Invalid("Give exactly one of `thread` and `around`.")
    view, limit = await current_view(call), min(request.limit, MAX_MESSAGES)
    async with call.reading() as tx:
        name, start = request.thread or "", 0
        if request.around:
            name, start = await _before(tx, view.space, request.around, min(LEAD, limit // 2), call.clock())
        cursors, thread = Cursors(view, f"thread {name}"), thread_number(view.space, name)
        [after] = cursors.read(request.cursor, first=(start,))
        rows = await tx.fetch(
            SQL["turns"], thread=thread, after=after, limit=limit + 1, most_bytes=PAGE_BYTES
        )
        subjects = [subject for subject, fits in rows[:limit] if fits]
        states = await load_states(tx, subjects)
    return Messages(
        results=[
            MessageRecord(**asdict(each.fields))
            for s in subjects
            if isinstance(each := states.get(s), Message)
        ],
        next_cursor=cursors.write(subjects[-1]) if len(rows) > len(subjects) else None,
    )


async def _before(
    tx: Transaction, space: Space, message_id: str, lead: int, now: datetime
) -> tuple[str, int]:
    """The message's thread, and the place in it after which `lead` turns come before the message."""
    guard = await locate(tx, space, message_id, now, "message")
    if not (turn := await load_state(tx, Message, guard.subject)):
        raise missing("message", message_id)
    name = turn.fields.thread
    earlier = await tx.first(
        SQL["before"], thread=thread_number(space, name), subject=turn.subject, lead=lead
    )
    return name, earlier["subject"] if earlier else 0


async def list_threads(call: Call, request: ListThreads) -> Threads:
    view = await current_view(call)
    limit, cursors = min(request.limit, MAX_THREADS), Cursors(view, "threads")
    before, thread = cursors.read(request.cursor, first=(HEAD, HEAD))
    async with call.reading() as tx:
        rows = await tx.fetch(
            SQL["threads"], space=view.space.space, updated_at=time_of(before), thread=thread, limit=limit + 1
        )
        page = rows[:limit]
        # A thread's name is kept only in its messages, and goes with the last of them.
        firsts = await load_entries(tx, [row["first"] for row in page], Shelf(call.clock()))
    return Threads(
        results=[
            ThreadRecord(
                thread=first.fields.thread,
                opening=opening_of(first.fields.content),
                **{name: row[name] for name in ("messages", "started_at", "updated_at")},
            )
            for row in page
            if isinstance(first := firsts.get(row["first"]), Message)
        ],
        next_cursor=cursors.write(microseconds(page[-1]["updated_at"]), page[-1]["thread"])
        if rows[limit:]
        else None,
        degraded=view.degraded,
    )


async def forget_thread(call: Call, request: ByThread, *, outbox: Outbox) -> ForgottenThread:
    # By their subjects, so that an append which is tried again isn't counted twice.
    forgotten: set[int] = set()

    async def forget_some(append: Append) -> ForgottenThread | None:
        thread = thread_number(append.space, request.thread)
        for (subject,) in await append.tx.fetch(SQL["unforgotten"], thread=thread, limit=FORGOTTEN_AT_A_TIME):
            append.record(subject, [MessageForgotten()])
            forgotten.add(subject)
        if len(append.recorded) == FORGOTTEN_AT_A_TIME:
            return None
        await append.tx.execute(SQL["clear"], thread=thread)
        return ForgottenThread(forgotten=len(forgotten), position=append.position)

    while not (reply := await call.append("forget_thread", request, ForgottenThread, forget_some)):
        pass
    await outbox.publish()
    return reply
