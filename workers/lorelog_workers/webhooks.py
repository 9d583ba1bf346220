"""Sends each webhook its events, in order and at least once, signed as Standard Webhooks describes."""

import asyncio
import base64
import hmac
import time
from collections import Counter
from typing import Any

import msgspec
import structlog
from asyncpg import Record

from lorelog.app.core import Core
from lorelog.feed.reading import Place, envelope, read_page
from lorelog.feed.webhooks import SECRET_PREFIX
from lorelog.stores.outbound import FetchFailed, fetch
from lorelog.stores.postgres import Role, statements

SQL = statements(__file__)
logger = structlog.get_logger()
MAX_EVENTS = 100
MAX_SENDING, MAX_OF_A_TENANT = 50, 4
SEND_SECONDS = 10
# A worker that dies while sending holds a webhook no longer than this.
LEASE_SECONDS = 30
LONGEST_PAUSE_SECONDS = 3600


class Senders:
    """Each webhook that is behind gets a task of its own, so a slow receiver delays no other."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._tasks: dict[tuple[int, str], asyncio.Task[None]] = {}

    async def start_due(self) -> None:
        self._tasks = {hook: task for hook, task in self._tasks.items() if not task.done()}
        async with self._core.db.transaction(Role.WORKER, None) as tx:
            due = await tx.fetch(SQL["due"])
        sending = Counter(tenant for tenant, _ in self._tasks)
        for tenant, hook_id in due:
            has_room = len(self._tasks) < MAX_SENDING and sending[tenant] < MAX_OF_A_TENANT
            if has_room and (tenant, hook_id) not in self._tasks:
                sending[tenant] += 1
                self._tasks[tenant, hook_id] = asyncio.create_task(self._catch_up(tenant, hook_id))

    async def aclose(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _catch_up(self, tenant: int, hook_id: str) -> None:
        turn_ends = time.monotonic() + SEND_SECONDS
        try:
            while await _send_next(self._core, tenant, hook_id) and time.monotonic() < turn_ends:
                pass
        except Exception:
            logger.exception("webhook_postponed", tenant=tenant)


async def _send_next(core: Core, tenant: int, hook_id: str) -> bool:
    """Whether to go on. No transaction is open while the receiver answers."""
    async with core.db.transaction(Role.WRITE, tenant) as tx:
        hook = await tx.first(SQL["lease"], id=hook_id, seconds=LEASE_SECONDS)
        if hook is None:
            return False
        after = Place(hook["position"], hook["surrogate"])
        page = await read_page(tx, hook["space"], after, MAX_EVENTS, core.clock(), payloads=False)
    events = [envelope(row) for row in page.rows if not hook["types"] or row["type"] in hook["types"]]
    owed = bool(events or hook["pinged"])
    error = await _post(core, hook, events) if owed else None
    async with core.db.transaction(Role.WRITE, tenant) as tx:
        if error:
            await tx.execute(SQL["fail"], id=hook_id, error=error, longest_pause=LONGEST_PAUSE_SECONDS)
        else:
            await tx.execute(
                SQL["advance"],
                id=hook_id,
                position=page.end.position,
                surrogate=page.end.space,
                delivered=owed,
            )
    return page.more and not error


async def _post(core: Core, hook: Record, events: list[dict[str, Any]]) -> str | None:
    """What went wrong, if anything."""
    body = msgspec.json.encode(
        {"webhook": hook["id"], "tenant": hook["tenant_id"], "epoch": hook["epoch"], "events": events}
    )
    timestamp = str(int(time.time()))
    span = f"{events[0]['position']}_{events[-1]['position']}" if events else f"ping_{timestamp}"
    message_id = f"{hook['id']}_{hook['epoch']}_{span}"
    secret = base64.b64decode(hook["secret"].removeprefix(SECRET_PREFIX))
    signature = hmac.digest(secret, f"{message_id}.{timestamp}.".encode() + body, "sha256")
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": timestamp,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }
    try:
        reply = await fetch(
            core.settings, "POST", hook["url"], headers=headers, body=body, seconds=SEND_SECONDS, most_bytes=0
        )
    except FetchFailed as failure:
        return str(failure)
    return None if 200 <= reply.status < 300 else f"The receiver answered {reply.status}."
