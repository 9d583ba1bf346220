"""An administrative act's transaction. It avoids the log's queue, so that writes can't delay a revocation."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NoReturn

from lorelog.accounts.issuing import take_turn
from lorelog.app.call import Call
from lorelog.auth.keys import load_key
from lorelog.domain.errors import Gone
from lorelog.domain.space import Space
from lorelog.stores.eventlog.receipts import NO_SPACE, Reply, earlier_replies, keep
from lorelog.stores.postgres import Transaction


@dataclass
class Act:
    tx: Transaction
    is_repeat: bool
    # The id of what it made. That is all its receipt keeps: never a secret, a name or a URL.
    made: str

    def refuse_second_secret(self) -> NoReturn:
        raise Gone(
            f"This request was carried out before, and made {self.made}. "
            "Its secret can't be shown again: if you don't have it, replace that one."
        )


@asynccontextmanager
async def administering(call: Call, request: object) -> AsyncIterator[Act]:
    space, now = Space(space=NO_SPACE, name=call.key.space or "", secret=b""), call.clock()
    receipt = call.receipt(type(request).__name__, request, None, space.name)
    receipts = [receipt] if receipt else []
    async with call.writing() as tx:
        await take_turn(tx)
        # An erasure may have ended the key meanwhile, and what it made would outlive that.
        await load_key(tx, call.key.id, now)
        earlier = await earlier_replies(tx, receipts, space, now)
        act = Act(tx, bool(earlier), b"".join(filter(None, earlier.values())).decode())
        yield act
        if not act.is_repeat:
            await keep(tx, dict.fromkeys(receipts, Reply(act.made.encode())), NO_SPACE, now)
