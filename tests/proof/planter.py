"""Calls every operation with markers. A field whose name begins with `unstored` must never be kept."""

from contextlib import suppress
from functools import partial

from lorelog.conversations.checking import Said
from lorelog.operations import OPERATIONS
from lorelog.transfer import rows
from lorelog_api.mcp.tools import TOOLS
from lorelog_client.wire.memories import Remember
from tests.proof.markers import Markers
from tests.proof.traces import traces
from tests.support.agents import Refused, ids
from tests.transfer.files import counts, held, send

# Fields that must name something which exists, or be a value that Lorelog gave out.
NO_REFERENCES = dict.fromkeys(
    [
        "session_id",
        "memory_id",
        "supersedes",
        "superseded_by",
        "contradicts",
        "around",
        "cursor",
        "confirmation",
        "encoding",
        "timezone",
    ]
)
# What a request needs besides text.
NEEDED = {
    "deliver_context": {"event": "prompt-submit", "thread": None},
    "report_command": {"success": False},
    "create_key": {"scopes": ["read"]},
}


class Planter:
    def __init__(self, stack, agent, log):
        self.stack, self.log, self.markers = stack, log, Markers()
        self.agent = agent.but(space=self.markers.new("space"))
        self.accepted = set()
        # Each call that had an idempotency key, to be sent again.
        self.keyed = []

    async def call(self, operation, label=None, /, **given):
        arguments = self.markers.fill(
            OPERATIONS[operation].request,
            label or operation,
            **NO_REFERENCES | NEEDED.get(operation, {}) | given,
        )
        self.keyed.append(partial(self.agent.call, operation, headers=self._key(), **arguments))
        reply = await self.keyed[-1]()
        self.accepted.add(operation)
        return reply

    async def plant(self):
        """Returns the id of each thing that `forget` takes."""
        session = {"session_id": (await self.call("start_session"))["session_id"]}
        await self.call("update_session", **session, complete_tasks=["1"])
        await self.call("promote_session", **session)
        await self.call("save_note", **session)
        await self.call("save_note")
        await self.call("record_insight")
        memory = await self.call("remember", **self._quoted("remember"), kind="directive", pinned=True)
        await self.call("update_memory", memory_id=memory["id"], **self._quoted("update_memory"))
        row = self.markers.fill(Remember, "remember_batch", **NO_REFERENCES | self._quoted("remember_batch"))
        await self.call("remember_batch", memories=[row | {"contradicts": memory["id"]}])
        await self._converse()
        arc = await self._arc()
        await self.call("report_command")
        await self._import()
        await self._read(memory["id"], session)
        await self._be_refused()
        stored = await held(self.agent)
        for each in stored["sessions"]:
            await self.call("end_session", session_id=each["session_id"])
        return [
            str(arc),
            *(each for name in ("memories", "messages", "notes", "insights") for each in ids(stored, name)),
        ]

    async def traces(self):
        return await traces(self.stack, self.agent, self.markers, self.log)

    def _key(self):
        return {"Idempotency-Key": self.markers.new("unstored.idempotency_key")}

    def _quoted(self, label):
        user_quote = self.markers.new(f"{label}.user_quote")
        return {
            "content": f"{self.markers.new(f'{label}.content')} said {user_quote}.",
            "user_quote": user_quote,
        }

    async def _converse(self):
        said = self.markers.fill(Said, "add_messages", role="user")
        said["content"] = f"I love {said['content']}."
        await self.call(
            "add_messages",
            messages=[said, {"role": "system", "content": self.markers.new("unstored.system")}],
        )
        await self.call("get_profile")

    async def _arc(self):
        same = {
            "command": f"make {self.markers.new('arc.command')}",
            "conversation": self.markers.new("arc.chat"),
        }
        await self.call("report_command", "arc", **same)
        fixed = same | {"command": same["command"] + " -B"}
        arc = (await self.call("report_command", "unstored", **fixed, success=True))["arc"]
        await self.call("distill", dismiss=[arc, self.markers.new("distill.dismiss")])
        return arc

    async def _import(self):
        fill, new = self.markers.fill, self.markers.new
        links = dict.fromkeys(["supersedes", "superseded_by", "contradicts", "contradicted_by"])
        session = fill(rows.SessionRow, "import.session", summary=None, created_at="2026-01-01T00:00:00Z")

        def memory():
            body = fill(rows.MemoryBody, "import.memory", **NO_REFERENCES | self._quoted("import.memory"))
            return (
                body
                | fill(rows.Origin, "import.memory", **links)
                | {new("import.column"): new("import.cell")}
            )

        file = {
            "format": "lorelog",
            "version": 1,
            "sessions": [session],
            "memories": [memory()],
            "notes": [fill(rows.NoteRow, "import.note", session_id=session["session_id"])],
            "insights": [fill(rows.InsightRow, "import.insight")],
            "messages": [fill(rows.MessageRow, "import.message", role="user", follows=None)],
            "count": 1,
        }
        options = fill(OPERATIONS["import_data"].request, "import", **NO_REFERENCES, content_column=None)
        assert counts(await send(self.agent, file, self._key(), **options)) == {"created": 5}
        assert counts(await self.call("import_memories", data={"memories": [memory()]})) == {"created": 1}

    async def _read(self, memory_id, session):
        await self.call("get_memory", memory_id=memory_id)
        await self.call("resume_session", "unstored", **session)
        await self.call("deliver_context", "unstored", event="session-start")
        for operation in ("recall", "search_memories", "list_memories", "related_memories", "peek_memories"):
            await self.call(operation, "unstored")
        await self.call("deliver_context", "unstored")
        await self.call(
            "deliver_context", "unstored", event="chat-turn", thread=self.markers.new("unstored.thread")
        )
        for operation in ("list_messages", "search_messages", "list_threads", "forget_thread"):
            await self.call(operation, "unstored")
        await self.call("forget_many", "unstored")

    async def _be_refused(self):
        """Each with an unknown field; and with markers for ids and cursors too, unless it took none before."""
        for name, operation in OPERATIONS.items():
            is_done = name in self.accepted and NO_REFERENCES.keys().isdisjoint(
                operation.request.__struct_fields__
            )
            unknown = {self.markers.new("unstored.unknown"): "x"}
            for extra in [unknown] if is_done else [unknown, {}]:
                arguments = self.markers.fill(operation.request, f"unstored.{name}", **extra)
                for caller in [self.agent, self.agent.mcp] if name in TOOLS else [self.agent]:
                    with suppress(Refused):
                        await caller.call(name, **arguments)
