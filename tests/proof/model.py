"""The rules of docs/guides/memories.md as plain dictionaries. It shares no code with Lorelog.

Each command is a method of `Space`. It returns the part of the reply that the rules fix, or raises `Refusal`.
Ids are random, so new ones come from `ids`, which the caller fills with those that Lorelog chose.
"""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

SESSION_KEPT_HOURS = 48
DEFAULTS = {
    "title": None,
    "category": "general",
    "kind": "finding",
    "importance": "normal",
    "tags": [],
    "pinned": False,
    "status": "active",
    "thread": None,
    "session_id": None,
    "metadata": {},
    "expires_at": None,
}


class Refusal(Exception):
    pass


@dataclass
class Time:
    start: datetime
    step: int = 0
    hour: int = 0

    def written(self, hours=0):
        """The time so many hours from now. Such texts sort as the times do."""
        return f"{self.start + timedelta(hours=self.hour + hours):%Y-%m-%dT%H:%M:%SZ}"

    def has_passed(self, written):
        return written is not None and written <= self.written()


@dataclass(eq=False)
class Memory:
    id: str
    fields: dict
    created: int
    version: int = 1
    # To other memories: supersedes, contradicts and replaced_by.
    links: dict = field(default_factory=dict)
    # Its fields and version at the end of each step.
    past: dict = field(default_factory=dict)

    def change(self, changes):
        if changes.get("status", self.fields["status"]) != self.fields["status"]:
            self.unlink()
        if self.fields | changes != self.fields:
            self.fields, self.version = self.fields | changes, self.version + 1

    def unlink(self):
        if successor := self.links.pop("replaced_by", None):
            for link in ("supersedes", "contradicts"):
                if successor.links.get(link) is self:
                    del successor.links[link]

    def superseded_by(self, successor):
        if self.links.get("replaced_by") is successor and self.fields["status"] == "superseded":
            return
        if successor is self or successor.fields["status"] != "active":
            raise Refusal
        self.unlink()
        self.links["replaced_by"] = successor
        successor.links.setdefault("supersedes", self)
        self.fields, self.version = self.fields | {"status": "superseded"}, self.version + 1

    def says(self, fields):
        return all(self.fields[name] == fields[name] for name in ("content", "title", "session_id"))


def passes(fields, statuses, status=None, tags=(), **equal):
    return (
        (status == "all" or fields["status"] in ([status] if status else statuses))
        and set(tags) <= set(fields["tags"])
        and all(fields[name] == value for name, value in equal.items())
    )


def find(things, key):
    if key not in things:
        raise Refusal
    return things[key]


def first(things, **wanted):
    return next((each for each in things.values() if wanted.items() <= each.items()), None)


class Space:
    def __init__(self, time):
        self.time, self.ids = time, iter(())
        self.memories, self.notes, self.insights, self.sessions = {}, {}, {}, {}
        # All that is left of what was erased: ids, and for a session the step at which it started.
        self.forgotten, self.erased_sessions = [], {}
        self.last_session = 0
        # `sent` has what each turn is known by, with its id, until its thread is deleted.
        self.messages, self.sent = {}, {}

    @property
    def exists(self):
        return bool(
            self.memories
            or self.messages
            or self.notes
            or self.insights
            or self.forgotten
            or self.last_session
        )

    @property
    def held(self):
        return len(self.memories) + len(self.messages)

    def remember(self, supersedes=None, contradicts=None, **given):
        self._check_references(supersedes=supersedes, contradicts=contradicts, **given)
        memory_id, fields = next(self.ids, None), DEFAULTS | given
        if not (fields["thread"] or supersedes or contradicts):
            for same in self.memories.values():
                if same.fields["status"] == "active" and same.says(fields):
                    tags = list(dict.fromkeys([*same.fields["tags"], *given.get("tags", [])]))
                    same.change(self.settled(same.fields, {"expires_at": None} | given | {"tags": tags}))
                    return {"id": same.id, "duplicate": True}
        new = self.memories[memory_id] = Memory(memory_id, self.settled(fields, fields), self.time.step)
        for link, old_id, status in (
            ("supersedes", supersedes, "superseded"),
            ("contradicts", contradicts, "revoked"),
        ):
            if old := self.memories.get(old_id) if old_id else None:
                new.links[link], old.links["replaced_by"] = old, new
                old.fields, old.version = old.fields | {"status": status}, old.version + 1
        return {"id": memory_id, "duplicate": False}

    def remember_batch(self, memories):
        for each in memories:
            self._check_references(**each)
        replies = [self.remember(**each) for each in memories]
        return {"ids": [r["id"] for r in replies], "duplicates": sum(r["duplicate"] for r in replies)}

    def update_memory(self, memory_id, expected_version=None, superseded_by=None, **given):
        memory = find(self.memories, memory_id)
        if expected_version not in (None, memory.version):
            raise Refusal
        if superseded_by:
            memory.superseded_by(find(self.memories, superseded_by))
        else:
            memory.change(self.settled(memory.fields, given))
        return self.record(memory)

    def pin_memory(self, memory_id, pinned):
        return self.update_memory(memory_id, pinned=pinned)

    def reinstate_memory(self, memory_id):
        return self.update_memory(memory_id, status="active")

    def forget(self, memory_id):
        kinds = (self.memories, self.messages, self.notes, self.insights)
        if not any(things.pop(memory_id, None) for things in kinds):
            raise Refusal
        self.forgotten.append(memory_id)
        return {"id": memory_id}

    def forget_many(self, status="all", **filters):
        doomed = [m.id for m in self.memories.values() if passes(m.fields, [], status, **filters)]
        return {"ids": [self.forget(each)["id"] for each in doomed]}

    def add_messages(self, thread, messages):
        """Turns with no id come as a whole history, in which no text is repeated."""
        ids = []
        for message in messages:
            key, message_id = (thread, message.get("id") or message["content"]), next(self.ids, None)
            ids.append(None if key in self.sent else message_id or "one that was not stored")
            if ids[-1]:
                self.keep_message(
                    {"id": ids[-1], "thread": thread, "given_id": message.get("id")}
                    | {name: message[name] for name in ("role", "content")}
                )
        return {"ids": ids, "created": sum(map(bool, ids))}

    def keep_message(self, message):
        self.messages[message["id"]] = message
        self.sent[message["thread"], message["given_id"] or message["content"]] = message["id"]

    def forget_thread(self, thread):
        self.sent = {key: each for key, each in self.sent.items() if key[0] != thread}
        doomed = [each["id"] for each in self.messages.values() if each["thread"] == thread]
        return {"forgotten": len([self.forget(each) for each in doomed])}

    def save_note(self, name, content, session_id=None):
        if session_id:
            self._active(session_id)
        old = first(self.notes, name=name, session_id=session_id)
        note_id = old["id"] if old else next(self.ids, None)
        self.notes[note_id] = {"id": note_id, "name": name, "session_id": session_id, "content": content}
        return {"id": note_id, "overwritten": bool(old)}

    def record_insight(self, pattern, cause, solution):
        new = {"id": next(self.ids, None), "pattern": pattern, "cause": cause, "observations": 0}
        old = first(self.insights, pattern=pattern, cause=cause) or new
        self.insights[old["id"]] = old | {"solution": solution, "observations": old["observations"] + 1}
        return {"id": old["id"], "observations": old["observations"] + 1}

    def start_session(self, description):
        self.last_session += 1
        session_id = f"s{self.last_session:03}"
        record = {
            "description": description,
            "progress": None,
            "tasks": [],
            "summary": None,
            "status": "active",
        }
        self.sessions[session_id] = {"record": record, "started": self.time.step, "deadline": None}
        return {"session_id": session_id, **record}

    def update_session(self, session_id, progress, add_tasks):
        record = self._active(session_id)
        new = [task for text in add_tasks if (task := {"text": text, "done": False}) not in record["tasks"]]
        record |= {"progress": progress, "tasks": record["tasks"] + new}
        return record

    def promote_session(self, session_id, key_takeaways):
        self._active(session_id)
        return {"ids": [self.remember(content=each, session_id=session_id)["id"] for each in key_takeaways]}

    def end_session(self, session_id, summary):
        record = self._active(session_id)
        record |= {"summary": summary, "status": "completed"}
        self.sessions[session_id]["deadline"] = self.time.hour + SESSION_KEPT_HOURS
        return record

    def end_step(self):
        for memory in self.memories.values():
            memory.past[self.time.step] = memory.fields | {"version": memory.version}
        for session_id, session in list(self.sessions.items()):
            if self.is_over(session):
                self.erased_sessions[session_id] = self.sessions.pop(session_id)["started"]
                while note := first(self.notes, session_id=session_id):
                    self.forget(note["id"])

    def settled(self, before, given):
        """The changes, with what they mean for expiry."""
        after = before | given
        if not self.time.has_passed(after["expires_at"]):
            extended = before["status"] == "archived" and self.time.has_passed(before["expires_at"])
            return {"status": "active"} | given if extended else given
        if given.get("status") == "active" and "expires_at" not in given:
            return given | {"expires_at": None}
        return given | {"status": "archived"} if after["status"] == "active" else given

    def archive_expired(self):
        """Says whether any was."""
        active = [memory for memory in self.memories.values() if memory.fields["status"] == "active"]
        due = [memory for memory in active if self.time.has_passed(memory.fields["expires_at"])]
        for memory in due:
            memory.change({"status": "archived"})
        return bool(due)

    def is_over(self, session):
        return session["deadline"] is not None and session["deadline"] <= self.time.hour

    def record(self, memory):
        """As `get_memory` gives it. A link to a forgotten memory is gone."""
        links = {name: to.id for name, to in memory.links.items() if self.memories.get(to.id) is to}
        status = memory.fields["status"]
        return memory.fields | {
            "id": memory.id,
            "title": memory.fields["title"] or memory.fields["content"],
            "version": memory.version,
            "supersedes": links.get("supersedes"),
            "contradicts": links.get("contradicts"),
            "superseded_by": links.get("replaced_by") if status == "superseded" else None,
            "contradicted_by": links.get("replaced_by") if status == "revoked" else None,
        }

    def _active(self, session_id):
        record = find(self.sessions, session_id)["record"]
        if record["status"] != "active":
            raise Refusal
        return record

    def _check_references(self, supersedes=None, contradicts=None, session_id=None, **_):
        for things, key in (
            (self.memories, supersedes),
            (self.memories, contradicts),
            (self.sessions, session_id),
        ):
            if key:
                find(things, key)
