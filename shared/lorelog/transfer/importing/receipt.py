"""An import under an `Idempotency-Key`. Only its counts are kept, since its messages may quote the file."""

from contextlib import suppress

from lorelog.call import Call
from lorelog.log.append import Append
from lorelog.operation import append_once
from lorelog.transfer.importing.outcome import Verdict

Counts = dict[Verdict, int]


class _NotDoneBefore(Exception):
    pass


async def earlier_counts(call: Call, identity: bytes) -> Counts | None:
    with suppress(_NotDoneBefore):
        return await keep_counts(call, identity, None)
    return None


async def keep_counts(call: Call, identity: bytes, counts: Counts | None) -> Counts | None:
    async def given(_: Append, __: object) -> Counts:
        if counts is None:
            raise _NotDoneBefore
        return counts

    if call.idempotency_key is None:
        return None
    kept: Counts = await append_once(call, "import", identity, Counts, given)
    return kept
