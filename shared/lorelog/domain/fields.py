"""The rules for a memory's fields, the same whether it is being stored or changed."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from lorelog.domain.delivery.triggers import check_triggers
from lorelog.domain.errors import Invalid
from lorelog.domain.events import MemoryFields
from lorelog.domain.limits import Limits
from lorelog.domain.provenance import vouch
from lorelog.domain.values import Anchors, Kind, Links, Scope, Triggers
from lorelog.domain.weights import WEIGHTS, importance_of

TITLE_LENGTH = 80
_CLEARED_WHEN_BLANK = ("title", "user_quote", "agent", "branch", "conversation", "session_id", "thread")
_STORED = frozenset(MemoryFields.__struct_fields__)
_CONTEXT_OF_SCOPE = {"branch": "branch", "session": "conversation", "path-subtree": "anchors"}


def title_of(fields: MemoryFields) -> str:
    return opening_of(fields.content) if fields.title is None else fields.title


def opening_of(content: str) -> str:
    line = "".join(content.lstrip()[: TITLE_LENGTH + 1].splitlines()[:1]).rstrip()
    if len(line) <= TITLE_LENGTH:
        return line
    words = line.rpartition(" ")[0]
    return (words if len(words) > TITLE_LENGTH // 2 else line[: TITLE_LENGTH - 1]).rstrip() + "…"


def clean_tags(tags: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(tag for raw in tags if (tag := raw.strip().lower())))


def requested(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that a request gives, under their stored names and types."""
    given = {name: value for name, value in arguments.items() if value is not UNSET}
    for name, stored_type in (("triggers", Triggers), ("anchors", Anchors), ("links", Links)):
        if given.get(name):
            given[name] = msgspec.convert(given[name], stored_type, from_attributes=True)
    for name, synonym in (("pinned", "pin"), ("importance", "priority")):
        if synonym in given and given.setdefault(name, given[synonym]) != given[synonym]:
            raise Invalid(f"`{name}` and `{synonym}` mean the same but disagree. Give only one.")
    if level := given.get("importance"):
        weight = given.setdefault("weight", WEIGHTS[level])
        if importance_of(weight) != level:
            raise Invalid(
                f"`weight` {weight} is {importance_of(weight)} `importance`, not {level}. Give only one."
            )
    check_triggers(given.get("triggers", []))
    if "tags" in given:
        given["tags"] = clean_tags(given["tags"])
    return {
        name: None if name in _CLEARED_WHEN_BLANK and not (value and value.strip()) else value
        for name, value in given.items()
        if name in _STORED
    }


def create(memory_id: str, given: dict[str, Any], *, reviewer: bool) -> tuple[MemoryFields, list[str]]:
    scope = _default_scope(given.get("kind", "finding"), given.get("branch"))
    return change(MemoryFields(id=memory_id, content=given["content"], scope=scope), given, reviewer=reviewer)


def change(before: MemoryFields, given: dict[str, Any], *, reviewer: bool) -> tuple[MemoryFields, list[str]]:
    """The fields with `given` applied, and what the caller should be told about it."""
    after = replace(before, **given)
    # Each implies the other, unless the other was chosen, now or earlier.
    if given.get("kind") == "decision" and "category" not in given and before.category == "general":
        after = replace(after, category="decision")
    if given.get("category") == "decision" and "kind" not in given and before.kind == "finding":
        after = replace(after, kind="decision")
    context = _CONTEXT_OF_SCOPE.get(after.scope)
    if context and not getattr(after, context):
        raise Invalid(f"`scope` {after.scope} needs `{context}`. Give it, or use the scope workspace.")
    return vouch(before, after, given, reviewer=reviewer)


def repeat(
    before: MemoryFields, given: dict[str, Any], limits: Limits, *, reviewer: bool
) -> tuple[MemoryFields, list[str]]:
    """Saying it again may add to a memory, but empties no field and takes no one's word away from it."""
    added = {name: value for name, value in given.items() if value is not None}
    if before.provenance in ("human", "user-stated") and added.get("provenance") != "human":
        added.pop("provenance", None)
    for name in added.keys() & {"tags", "triggers", "anchors", "links"}:
        # An anchor given again replaces the one of its path, since it has the newer hash.
        items = {
            repr(getattr(each, "path", each) if name == "anchors" else each): each
            for each in [*getattr(before, name), *added[name]]
        }
        added[name] = list(items.values())
        limits.check(name, name, len(items))
    if "metadata" in added:
        added["metadata"] = before.metadata | added["metadata"]
        limits.check("metadata_bytes", "metadata", len(msgspec.json.encode(added["metadata"])))
    # The latest word decides how long it holds.
    added["expires_at"] = given.get("expires_at")
    return change(before, added, reviewer=reviewer)


def _default_scope(kind: Kind, branch: str | None) -> Scope:
    if kind == "task" and branch:
        return "branch"
    return "repo" if kind == "gotcha" else "workspace"
