"""A LangGraph store. Each item is a memory whose content is its value, as JSON."""

import asyncio
import hashlib
import json
import operator
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from langgraph.store.base import (
    BaseStore,
    GetOp,
    ListNamespacesOp,
    MatchCondition,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
)

from lorelog_client import Client
from lorelog_client.adapters._outages import RETRIES, SECONDS, carrying_on, logger
from lorelog_client.errors import LorelogError, NotFound
from lorelog_client.wire.memories import MemoryRecord

Namespace = tuple[str, ...]
# At four bytes each, the server's default limit for a query.
QUERY_CHARACTERS = 2048
# How many short strings of a value are copied to its metadata, for the server to filter on.
_COPIED, _SHORT = 20, 60
_ORDERINGS = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}


class LorelogStore(BaseStore):
    """Every namespace lives in `memory`'s space. A read that fails finds nothing; a write that fails raises."""

    def __init__(self, memory: Client) -> None:
        self._memory = memory.with_options(timeout=SECONDS, retries=RETRIES)
        # Items that were taken for missing during an outage.
        self._unread: set[str] = set()

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        """As in LangGraph's own stores, a batch's reads don't see its writes."""
        ops = list(ops)
        results = [self._read(op) for op in ops]
        for op in {(op.namespace, op.key): op for op in ops if isinstance(op, PutOp)}.values():
            try:
                self._put(op)
            except LorelogError as error:
                logger.error("The store could not write an item: %s", error)
                raise
        return results

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await asyncio.to_thread(self.batch, list(ops))

    def _read(self, op: Op) -> Result:
        with carrying_on("The store could not be read"):
            match op:
                case GetOp():
                    return self._get(_digest(*op.namespace, op.key))
                case SearchOp():
                    return list(islice(self._search(op), op.offset, op.offset + op.limit))
                case ListNamespacesOp():
                    return self._namespaces(op)
        return None if isinstance(op, GetOp | PutOp) else []

    def _get(self, item: str) -> Result:
        try:
            found = next(self._items(self._listed({"item": item})), None)
        except LorelogError:
            self._unread.add(item)
            raise
        self._unread.discard(item)
        return found

    def _put(self, op: PutOp) -> None:
        item = _digest(*op.namespace, op.key)
        if op.value is not None and item in self._unread:
            self._unread.discard(item)
            raise LorelogError(
                "This item could not be read just now, so writing it might undo what it holds."
            )
        # There are several only if two writers made the item at once.
        old = self._listed({"item": item})
        if op.value is not None:
            content, metadata = json.dumps(dict(op.value), ensure_ascii=False), _metadata(op, op.value)
            if old:
                self._memory.update_memory(memory_id=old.pop(0).id, content=content, metadata=metadata)
            else:
                # In a thread of its own, it is never merged with an item of the same value.
                self._memory.remember(content=content, metadata=metadata, thread=item)
        for record in old:
            with suppress(NotFound):
                self._memory.forget(memory_id=record.id)

    def _search(self, op: SearchOp) -> Iterator[SearchItem]:
        """What matches the query comes first, and then the rest without a score."""
        wanted = {
            f"in{len(op.namespace_prefix)}": _digest(*op.namespace_prefix),
            **_narrowed(op.filter or {}),
        }
        scores: dict[str, float] = {}
        if query := (op.query or "").strip()[:QUERY_CHARACTERS]:
            recalled = self._memory.recall(query=query, metadata=wanted | {"indexed": True}, limit=20)
            scores = {hit.id: hit.score for hit in recalled.results}

        def rest() -> Iterator[MemoryRecord]:
            yield from (record for record in self._listed(wanted) if record.id not in scores)

        items = self._items(chain(self._whole(list(scores)), rest()), scores)
        return (item for item in items if _fits(item.value, op.filter or {}))

    def _namespaces(self, op: ListNamespacesOp) -> list[Namespace]:
        known = {tuple(record.metadata["namespace"]) for record in self._listed({"in0": _digest()})}
        meeting = (each for each in known if all(_meets(each, test) for test in op.match_conditions or ()))
        return sorted({each[: op.max_depth] for each in meeting})[op.offset : op.offset + op.limit]

    def _listed(self, wanted: dict[str, Any]) -> list[MemoryRecord]:
        """Oldest first, with each namespace's items together."""
        records: list[MemoryRecord] = []
        for page in self._memory.pages(self._memory.list_memories, metadata=wanted, limit=100):
            # A list that is behind would bring back a value that has since been replaced.
            if page.degraded:
                raise LorelogError(f"The server's index is behind: {page.degraded[0]}")
            records += page.results
        groups: dict[str, list[MemoryRecord]] = {}
        for record in reversed(records):
            groups.setdefault(_digest(*record.metadata["namespace"]), []).append(record)
        return [record for group in groups.values() for record in group]

    def _whole(self, ids: list[str]) -> Iterator[MemoryRecord]:
        for start in range(0, len(ids), 10):
            yield from self._memory.peek_memories(ids=ids[start : start + 10]).results

    def _items(
        self, records: Iterable[MemoryRecord], scores: Mapping[str, float] = {}
    ) -> Iterator[SearchItem]:
        seen = set()
        for listed in records:
            if listed.metadata["item"] not in seen:
                seen.add(listed.metadata["item"])
                for record in self._whole([listed.id]) if listed.truncated else [listed]:
                    with carrying_on("An item is left out"):
                        yield _item(record, scores.get(record.id))


def _item(record: MemoryRecord, score: float | None) -> SearchItem:
    try:
        value = dict(json.loads(record.content))
    except (TypeError, ValueError):
        raise LorelogError(f"{record.id} has been edited, and is no longer a JSON object.") from None
    namespace, key = tuple(record.metadata["namespace"]), record.metadata["name"]
    return SearchItem(namespace, key, value, record.created_at, record.updated_at, score)


def _digest(*labels: str) -> str:
    """Items are found by digests, which masking leaves alone whatever a label looks like."""
    return hashlib.blake2b(json.dumps(labels).encode(), digest_size=16).hexdigest()


def _metadata(op: PutOp, value: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "namespace": op.namespace,
        "name": op.key,
        "item": _digest(*op.namespace, op.key),
        "indexed": op.index is not False,
        **{f"in{depth}": _digest(*op.namespace[:depth]) for depth in range(len(op.namespace) + 1)},
        **dict(islice(_short_strings(value), _COPIED)),
    }


def _short_strings(value: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, each in value.items():
        if (
            isinstance(each, str)
            and max(len(str(name)), len(each)) <= _SHORT
            and f"{name}{each}".isprintable()
        ):
            yield f"value.{name}", each


def _narrowed(wanted: Mapping[str, Any]) -> dict[str, Any]:
    """Lets through what equals the filter's strings, and what has no copy to compare."""
    tests = [{"OR": [{name: each}, {"NOT": {name: {"gte": ""}}}]} for name, each in _short_strings(wanted)]
    return {"AND": tests} if tests else {}


def _fits(value: Any, wanted: Any) -> bool:
    match wanted:
        case dict() if any(name.startswith("$") for name in wanted):
            return all(_passes(value, name, operand) for name, operand in wanted.items())
        case dict():
            return isinstance(value, dict) and all(
                _fits(value.get(name), each) for name, each in wanted.items()
            )
        case list() | tuple():
            return isinstance(value, list) and len(value) == len(wanted) and all(map(_fits, value, wanted))
    return bool(value == wanted)


def _passes(value: Any, name: str, operand: Any) -> bool:
    if name in ("$eq", "$ne"):
        return bool(value == operand) == (name == "$eq")
    if name not in _ORDERINGS:
        raise ValueError(f"{name} is no operator. Use $eq, $ne, {', '.join(_ORDERINGS)}.")
    try:
        return bool(_ORDERINGS[name](float(value), float(operand)))
    except (TypeError, ValueError):
        return isinstance(value, str) and isinstance(operand, str) and _ORDERINGS[name](value, operand)


def _meets(namespace: Namespace, test: MatchCondition) -> bool:
    size = len(test.path)
    part = namespace[:size] if test.match_type == "prefix" else namespace[len(namespace) - size :]
    return size <= len(namespace) and all(
        want in ("*", has) for want, has in zip(test.path, part, strict=True)
    )
