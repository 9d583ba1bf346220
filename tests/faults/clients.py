"""Clients that retry by idempotency key, know what was acknowledged, and check every read against it."""

import asyncio
import random
from collections import Counter
from contextlib import asynccontextmanager
from itertools import count, cycle

import httpx

from tests.repair.repairing import CAT, CAT_BY_MEANING
from tests.support.agents import Refused, ids

MAX_MEMORIES = 12
# So short that a write is often sent to another replica while the first still holds it.
FIRST_PATIENCE_SECONDS = 1.5
GIVE_UP_SECONDS = 120
WORDS = [
    "harbour",
    "ledger",
    "violin",
    "orchard",
    "glacier",
    "lantern",
    "saddle",
    "compass",
    "meadow",
    "furnace",
    "Oslo",
    "Maria",
    "Lisbon",
]


class Client:
    """Several may share a space. Each keeps to the memories that have its tag, and to a session of its own."""

    def __init__(self, agent, urls, name, seed, figures):
        self._agent, self._urls, self._name, self._figures = agent, urls, name, figures
        self._random = random.Random(f"{seed} {name}")
        self._serial = count()
        self._contents, self._subjects, self._forgotten = {}, {}, []
        self._observations = 0
        # All that was said, and the ids of the turns that are not forgotten.
        self._history, self._turns = [], {}
        # What the log should hold: (a memory's subject, "message", or another's id; the event's type).
        self.acknowledged = Counter()

    async def begin(self):
        # It shares no word with its query, so only its vector can find it.
        cat = await self._write("remember", content=CAT, tags=[f"cat-{self._name}"], thread=self._name)
        self._cat = cat["id"]
        self._session = (await self._write("start_session", description=self._name))["session_id"]
        self._progress = None
        self.acknowledged.update([(cat["position"], "memory.stored"), (self._session, "session.started")])

    async def step(self, reading=0.5):
        """One call. `reading` is the chance that it is a read."""
        writes = [self._observe, self._advance_session, self._converse]
        reads = [self._resume, self._list, self._recall_by_meaning, self._read_thread]
        if len(self._contents) < MAX_MEMORIES:
            writes += [self._remember] * 3
        if self._contents:
            writes += [self._edit, self._forget, self._forget]
            reads += [self._get, self._recall]
        if self._forgotten:
            reads.append(self._get_forgotten)
        await self._random.choice(reads if self._random.random() < reading else writes)()

    async def check_all(self):
        """Once all has converged, so that no reply may be degraded."""
        for check in (self._list, self._recall_by_meaning, self._resume):
            assert not (await check())["degraded"]
        await self._read_thread()
        for memory_id in self._forgotten:
            await self._get_forgotten(memory_id)

    async def _remember(self):
        content = self._sentence()
        # In a thread a repeat is stored again, and outside one it is merged: either would show.
        thread = self._random.choice([{}, {"thread": f"work-{self._name}"}])
        reply = await self._write("remember", content=content, tags=[self._name], **thread)
        assert not reply["duplicate"]
        self._contents[reply["id"]], self._subjects[reply["id"]] = content, reply["position"]
        self.acknowledged[reply["position"], "memory.stored"] += 1

    async def _edit(self):
        memory_id, content = self._any(), self._sentence()
        await self._write("update_memory", memory_id=memory_id, content=content)
        self._contents[memory_id] = content
        self.acknowledged[self._subjects[memory_id], "memory.updated"] += 1

    async def _forget(self):
        memory_id = self._any()
        await self._write("forget", memory_id=memory_id)
        del self._contents[memory_id]
        self._forgotten.append(memory_id)
        self.acknowledged[self._subjects.pop(memory_id), "memory.forgotten"] += 1
        self._figures["forgets"] += 1

    async def _converse(self):
        """The whole history each time, with no ids. Now and then a turn is forgotten, or the thread."""
        if len(self._history) == MAX_MEMORIES:
            assert (await self._write("forget_thread", thread=self._name))["forgotten"] == len(self._turns)
            gone, self._history = list(self._turns), []
        else:
            self._history.append({"role": "user", "content": self._sentence()})
            *resent, new = (await self._write("add_messages", thread=self._name, messages=self._history))[
                "ids"
            ]
            assert new and not any(resent), "a turn was lost, doubled or brought back"
            self._turns[new] = self._history[-1]["content"]
            self.acknowledged["message", "message.added"] += 1
            gone = [new] if self._random.random() < 0.3 else []
            for each in gone:
                await self._write("forget", memory_id=each)
        for each in gone:
            del self._turns[each]
            self.acknowledged["message", "message.forgotten"] += 1

    async def _read_thread(self):
        listed = (await self._read("list_messages", thread=self._name))["results"]
        assert [(each["id"], each["content"]) for each in listed] == list(self._turns.items())

    async def _observe(self):
        reply = await self._write("record_insight", pattern=self._name, cause="Rain", solution="A roof")
        self.acknowledged[reply["id"], "insight.observed"] += 1
        self._observations += 1
        assert reply["observations"] == self._observations

    async def _advance_session(self):
        self._progress = self._sentence()
        await self._write("update_session", session_id=self._session, progress=self._progress)
        self.acknowledged[self._session, "session.updated"] += 1

    async def _resume(self):
        reply = await self._read("resume_session", session_id=self._session)
        assert reply["progress"] == self._progress
        return reply

    async def _get(self):
        memory_id = self._any()
        assert (await self._read("get_memory", memory_id=memory_id))["content"] == self._contents[memory_id]

    async def _get_forgotten(self, memory_id=None):
        try:
            await self._read("get_memory", memory_id=memory_id or self._random.choice(self._forgotten))
        except Refused as refusal:
            assert refusal.status == 404
        else:
            raise AssertionError("a forget was undone")

    async def _list(self):
        reply = await self._read("list_memories", tags=[self._name])
        listed = {memory["id"]: memory["content"] for memory in reply["results"]}
        assert listed.keys() <= self._contents.keys(), "a forget was undone, or a write doubled"
        assert listed == self._contents or reply["degraded"], "a list missed a write, and didn't say so"
        return reply

    async def _recall(self):
        memory_id = list(self._contents)[-1]
        reply = await self._read("recall", query=self._contents[memory_id], tags=[self._name], limit=20)
        assert set(ids(reply)) <= self._contents.keys(), "a forget was undone, or a write doubled"
        behind = any(part.startswith("text") for part in reply["degraded"])
        assert memory_id in ids(reply) or behind, "a recall missed a write, and didn't say so"

    async def _recall_by_meaning(self):
        reply = await self._read("recall", query=CAT_BY_MEANING, tags=[f"cat-{self._name}"])
        assert ids(reply) == [self._cat] or reply["degraded"], "a recall missed a vector, and didn't say so"
        return reply

    async def _write(self, operation, **arguments):
        key = f"{self._name}-{next(self._serial)}"
        reply = await self._insist("writes", operation, headers={"Idempotency-Key": key}, **arguments)
        self._figures["writes"] += 1
        return reply

    async def _read(self, operation, **arguments):
        reply = await self._insist("reads", operation, **arguments)
        self._figures["reads"] += 1
        self._figures["reads degraded"] += bool(reply.get("degraded"))
        return reply

    async def _insist(self, kind, operation, **arguments):
        urls, patience = cycle(self._random.sample(self._urls, len(self._urls))), FIRST_PATIENCE_SECONDS
        async with asyncio.timeout(GIVE_UP_SECONDS):
            while True:
                try:
                    async with asyncio.timeout(patience):
                        return await self._agent.but(url=next(urls)).call(operation, **arguments)
                except Refused as refusal:
                    if refusal.status != 503:
                        raise
                    self._figures[f"{kind} sent again after a 503"] += 1
                except (httpx.TransportError, TimeoutError):
                    self._figures[f"{kind} sent again after no reply"] += 1
                    patience *= 2
                await asyncio.sleep(0.25)

    def _any(self):
        return self._random.choice(list(self._contents))

    def _sentence(self):
        return f"Entry {self._name}x{next(self._serial)} is about {' '.join(self._random.sample(WORDS, 4))}."


def new_http():
    """Drops an idle connection well before the server would, so that no request meets one that is closing."""
    limits = httpx.Limits(max_connections=None, keepalive_expiry=1)
    return httpx.AsyncClient(timeout=90, limits=limits, trust_env=False)


@asynccontextmanager
async def at_work(steps, pause):
    """Repeats each step, all at once. Each finishes the one it is in, so every write has its answer."""
    stopping = False

    async def repeat(step):
        while not stopping:
            await step()
            await asyncio.sleep(pause)

    async with asyncio.TaskGroup() as group:
        for step in steps:
            group.create_task(repeat(step))
        yield
        stopping = True


async def logged(agent):
    """A space's whole log, in the form of `Client.acknowledged`."""
    events, page = Counter(), {"more": True, "next_cursor": None}
    while page["more"]:
        page = await agent.list_events(cursor=page["next_cursor"], limit=1000)
        for event in page["results"]:
            kind = event["type"].partition(".")[0]
            events[{"memory": event["subject"], "message": kind}.get(kind, event["id"]), event["type"]] += 1
    return events
