"""The rules of docs/guides/import-and-export.md, for the model. A file is a copy of a space as it was when exported."""

from collections import Counter
from copy import deepcopy

from tests.proof.model import DEFAULTS, Memory, first


def import_export(space, file, overwrite):
    """Returns how many rows met each verdict."""
    run = _Import(space, overwrite)
    verdicts = [run.session(session_id, session) for session_id, session in file.sessions.items()]
    verdicts += [run.memory(memory, file.record(memory)) for memory in file.memories.values()]
    verdicts += [run.note(note) for note in file.notes.values()]
    verdicts += [run.named(space.insights, each, "pattern", "cause") for each in file.insights.values()]
    verdicts += [run.message(message) for message in file.messages.values()]
    run.link()
    return dict(Counter(verdicts))


def import_plain(space, rows):
    """Rows with no id. In a thread, each stored turn answers for one row."""
    verdicts, answered = [], []
    for fields in (DEFAULTS | row for row in rows):
        alike = [memory for memory in space.memories.values() if memory.says(fields)]
        if fields["thread"]:
            alike = [m for m in alike if m.fields["thread"] == fields["thread"] and m not in answered]
        if not alike:
            memory_id = next(space.ids, None)
            space.memories[memory_id] = Memory(memory_id, fields, space.time.step)
        answered += (alike or [space.memories[memory_id]])[:1] if fields["thread"] else []
        verdicts.append("skipped" if alike else "created")
    return dict(Counter(verdicts))


class _Import:
    def __init__(self, space, overwrite):
        self.space, self.overwrite = space, overwrite
        # The id here of each session of the file that is here.
        self.placed = {}
        self.to_link = []

    def session(self, session_id, session):
        space = self.space
        if space.is_over(session):
            return "skipped"
        for own_id, own in space.sessions.items():
            if own["started"] == session["started"]:
                self.placed[session_id] = own_id
                return "skipped"
        if session["started"] in space.erased_sessions.values() and not self.overwrite:
            return "skipped"
        taken = session_id in space.sessions or session_id in space.erased_sessions
        own_id = self.placed[session_id] = f"s{space.last_session + 1:03}" if taken else session_id
        space.sessions[own_id] = deepcopy(session)
        self._reserve(own_id)
        return "created"

    def message(self, message):
        if message["id"] in self.space.messages or (
            message["id"] in self.space.forgotten and not self.overwrite
        ):
            return "skipped"
        self.space.keep_message(message)
        return "created"

    def memory(self, row, record):
        known = self.space.memories.get(row.id)
        if known and not self.overwrite:
            # A repeat finishes the links of an import that was cut short.
            if (known.version, known.fields["content"]) == (row.version, row.fields["content"]):
                self.to_link.append((known, record))
            return "skipped"
        if row.id in self.space.forgotten and not self.overwrite:
            return "skipped"
        fields = self._in_its_session(row.fields, known)
        fields = self.space.settled(known.fields if known else fields, fields)
        if known:
            known.change(fields)
        else:
            self.space.memories[row.id] = Memory(row.id, fields, row.created, row.version)
        self.to_link.append((self.space.memories[row.id], record))
        return "updated" if known else "created"

    def note(self, note):
        if note["session_id"] and note["session_id"] not in self.placed:
            return "skipped"
        note = note | {"session_id": self.placed.get(note["session_id"])}
        return self.named(self.space.notes, note, "name", "session_id")

    def named(self, things, row, *identity):
        """A note or an insight, which is known by its `identity` whatever its id."""
        if row["id"] in self.space.forgotten and row["id"] not in things and not self.overwrite:
            return "skipped"
        if known := first(things, **{name: row[name] for name in identity}):
            things[known["id"]] = row | {"id": known["id"]} if self.overwrite else known
            return "updated" if self.overwrite else "skipped"
        if row["id"] in things:
            return "failed"
        things[row["id"]] = row
        return "created"

    def link(self):
        for memory, record in self.to_link:
            successor = {"superseded": "superseded_by", "revoked": "contradicted_by"}.get(
                memory.fields["status"]
            )
            for link, name in (
                ("supersedes", "supersedes"),
                ("contradicts", "contradicts"),
                ("replaced_by", successor),
            ):
                if record.get(name) in self.space.memories:
                    memory.links[link] = self.space.memories[record[name]]

    def _in_its_session(self, fields, known):
        named = fields["session_id"]
        if named in self.placed:
            return fields | {"session_id": self.placed[named]}
        if named in self.space.sessions and not (known and known.fields["session_id"] == named):
            return fields | {"session_id": None, "metadata": {"imported_session_id": named}}
        if named:
            self._reserve(named)
        return fields

    def _reserve(self, session_id):
        self.space.last_session = max(self.space.last_session, int(session_id[1:]))
