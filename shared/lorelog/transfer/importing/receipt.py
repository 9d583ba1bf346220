"""An import under an `Idempotency-Key`. Only its counts are kept, since its messages may quote the file."""

from contextlib import suppress

from lorelog.call import Call
from lorelog.log.receipts import once
from lorelog.transfer.importing.outcome import Verdict

Counts = dict[Verdict, int]


class _NotDoneBefore(Exception):
    pass


async def earlier_counts(call: Call, identity: bytes) -> Counts | None:
    with suppress(_NotDoneBefore):
        return await keep_counts(call, identity, None)
    return None


async def keep_counts(call: Call, identity: bytes, counts: Counts | None) -> Counts | None:
    async def given() -> Counts:
        if counts is None:
            raise _NotDoneBefore
        return counts

    if (key := call.idempotency_key) is None:
        return None
    return await call.core.writer.run(
        call.author, call.space, lambda append: once(append, key, identity, Counts, given)
    )
