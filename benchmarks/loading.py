"""Stores a set's memories through the public API, and tells which of them a reply shows."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from benchmarks.datasets import Corpus, Item
from benchmarks.instance import Instance, drain, store
from benchmarks.timing import timed
from lorelog_client import Client

Reply = dict[str, Any]


@dataclass
class Loaded:
    corpus: Corpus
    space: str
    # Equal texts merge into one memory, so an id can stand for several keys.
    keys: dict[str, set[str]]

    def keys_of(self, items: list[Reply]) -> set[str]:
        return {key for item in items for key in self.keys[item["id"]]}

    def shown(self, hits: list[Reply]) -> set[str]:
        return self.keys_of([each for hit in hits for each in (hit, *hit.get("later", []))])


def load(instance: Instance, corpus: Corpus, *, text_only: bool = False) -> Loaded:
    space = corpus.space + ("-text" if text_only else "")
    keys = defaultdict(set)
    with instance.client(space) as client:
        ids = store(client, [item.as_memory(text_only=text_only) for item in corpus.memories])
        ids += converse(client, corpus.messages)
        drain(client)
    for memory_id, item in zip(ids, [*corpus.memories, *corpus.messages], strict=True):
        keys[memory_id].add(item.key)
    return Loaded(corpus, space, keys)


def converse(client: Client, items: list[Item]) -> list[str]:
    ids: list[str] = []
    for thread, turns in groupby(items, lambda item: item.thread):
        messages = [
            {"role": each.role, "content": each.content, "occurred_at": each.occurred_at} for each in turns
        ]
        ids += client.call("POST", "/v1/messages", {"thread": thread, "messages": messages})["ids"]
    return ids


def ask(instance: Instance, space: str, path: str, bodies: list[Reply]) -> tuple[list[Reply], list[float]]:
    """The replies, and the milliseconds that each took."""
    with instance.client(space) as client:
        replies, times = timed(lambda body: client.call("POST", path, body), bodies)
    if degraded := [reply["degraded"] for reply in replies if reply["degraded"]]:
        raise SystemExit(f"A reply was degraded, so the figures would be wrong: {degraded[0]}")
    return replies, times
