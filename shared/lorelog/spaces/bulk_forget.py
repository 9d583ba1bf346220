"""Forgetting every memory that passes a filter. It reads the log, so it is exact with every worker down."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import NamedTuple, get_args

import msgspec

from lorelog.app.call import Call
from lorelog.domain.entries import record_of
from lorelog.domain.errors import Conflict, Invalid
from lorelog.domain.events import MemoryForgotten
from lorelog.domain.facets import facets_of
from lorelog.domain.fields import title_of
from lorelog.domain.space import Space
from lorelog.domain.state import Memory
from lorelog.retrieval.filters import filter_of, narrows
from lorelog.stores.eventlog.append import Append
from lorelog.stores.eventlog.reader import find_space, load_ids, load_states
from lorelog.stores.ledger.outbox import Outbox
from lorelog.stores.postgres import statements
from lorelog.stores.postgres.epoch import load_epoch
from lorelog_client.wire.finding import Filtered
from lorelog_client.wire.spaces import Doomed, ForgetMany, ForgottenMany
from lorelog_client.wire.values import Status

SQL = statements(__file__)
# They go in one transaction, and the tenant's other writes wait for it.
MAX_FORGOTTEN = 5000
PREVIEWED = 20
AT_A_TIME = 250
_NOT_THIS_ONE = "`confirmation` is not from a dry run of this filter in this space. Do the dry run again."


class _Bounds(NamedTuple):
    """What fixes a selection: the log as it stood at `position`, up to the subject `last`."""

    position: int
    last: int


async def forget_many(call: Call, request: ForgetMany, *, outbox: Outbox) -> ForgottenMany:
    # `status=all` selects what no filter does, so alone it is taken only by way of a dry run.
    unseen = request.status == "all" and not (request.dry_run or request.confirmation)
    if not narrows(msgspec.structs.replace(request, status=None) if unseen else request):
        raise Invalid("Give a filter, such as `tags` or `until`. To forget everything, erase the space.")
    async with call.writing() as tx:
        space = await find_space(tx, call.space) or Space(space=0, name=call.space, secret=b"")
        epoch = await load_epoch(tx)
    bounds = _bounds(request, space, epoch)
    chosen: dict[int, Doomed] = {}
    more = False
    async with aclosing(_matching(call, space, request, bounds)) as matching:
        async for memory in matching:
            if more := len(chosen) == MAX_FORGOTTEN:
                break
            chosen[memory.subject] = Doomed(id=memory.id, title=title_of(memory.fields))

    def reply(ids: list[str], preview: list[Doomed], confirmation: str | None) -> ForgottenMany:
        return ForgottenMany(
            dry_run=request.dry_run,
            count=len(ids),
            ids=ids,
            preview=preview,
            more=more,
            confirmation=confirmation,
        )

    async def forget(append: Append) -> ForgottenMany:
        # Under the lock: any of them may have been forgotten since, or the space erased.
        ids = await load_ids(append.tx, chosen) if append.space.space == space.space else {}
        left = [subject for subject in chosen if subject in ids]
        for subject in left:
            append.record(subject, [MemoryForgotten()])
        return reply([ids[subject] for subject in left], [], None)

    if request.dry_run:
        listed = list(chosen.values())
        confirmation = _confirmation(request, space, epoch, _Bounds(bounds.position, max(chosen, default=0)))
        return reply([each.id for each in listed], listed[:PREVIEWED], confirmation)
    forgotten = await call.append("forget_many", request, ForgottenMany, forget)
    await outbox.publish()
    return forgotten


async def _matching(
    call: Call, space: Space, request: ForgetMany, bounds: _Bounds
) -> AsyncGenerator[Memory, None]:
    wanted = filter_of(space, request, ["memory"], get_args(Status))
    after = 0
    while True:
        async with call.writing() as tx:
            rows = await tx.fetch(
                SQL["memories"], space=space.space, after=after, last=bounds.last, limit=AT_A_TIME
            )
            states = await load_states(tx, [subject for (subject,) in rows], bounds.position)
            memories = [state for (subject,) in rows if isinstance(state := states.get(subject), Memory)]
            facets = {each.subject: facets_of(space, each) for each in memories}
            passing = [each for each in memories if wanted.admits(facets[each.subject], each.occurred_at)]
            if wanted.condition:
                records = [{"facets": facets[each.subject], "record": record_of(each)} for each in passing]
                met = await tx.fetch(
                    SQL["meeting"], rows=msgspec.json.encode(records).decode(), condition=wanted.condition
                )
                passing = [each for each, (meets,) in zip(passing, met, strict=True) if meets]
        if not rows:
            return
        (after,) = rows[-1]
        for memory in passing:
            yield memory


def _bounds(request: ForgetMany, space: Space, epoch: str) -> _Bounds:
    if not request.confirmation:
        return _Bounds(space.position, space.position)
    try:
        position, last, _ = request.confirmation.split(".")
        bounds = _Bounds(int(position), int(last))
    except ValueError:
        raise Conflict(_NOT_THIS_ONE) from None
    if request.confirmation != _confirmation(request, space, epoch, bounds):
        raise Conflict(_NOT_THIS_ONE)
    return bounds


def _confirmation(request: ForgetMany, space: Space, epoch: str, bounds: _Bounds) -> str:
    filters = msgspec.json.encode(
        [getattr(request, name) for name in Filtered.__struct_fields__], order="sorted"
    )
    place = f"{bounds.position}.{bounds.last}"
    return f"{place}.{space.digest('forget', epoch, place, filters).hex()}"
