"""Each way of reading a space, checked against the model."""

from collections import Counter

from tests.proof.model import first, passes
from tests.proof.world import FILTERS, WORDS, like
from tests.support.agents import ids
from tests.transfer.files import held

FINDABLE = ["active", "revoked"]
MAX_RECALLED, MAX_PINNED = 20, 5


async def _pages(world, place, operation, **arguments):
    results, cursor = [], {}
    while True:
        page = await world.ask(place, operation, limit=12, **arguments, **cursor)
        assert page["degraded"] == []
        results += page["results"]
        if not page["next_cursor"]:
            assert page.get("total", len(results)) == len(results)
            return results
        cursor = {"cursor": page["next_cursor"]}


def _newest_first(model):
    return sorted(model.memories.values(), key=lambda memory: memory.created)[::-1]


def _masked(record):
    """In a list, a revoked memory has a warning in place of its content."""
    return record | {"content": "REVOKED"} if record["status"] == "revoked" else record


def _shown(results):
    return [each | {"content": each["content"].partition(":")[0]} for each in results]


async def export(world, place):
    model, file = place.model, await held(place.agent)
    expected = {
        "memories": [model.record(m) | {"title": m.fields["title"]} for m in model.memories.values()],
        "messages": list(model.messages.values()),
        "notes": list(model.notes.values()),
        "insights": list(model.insights.values()),
        "sessions": [{"session_id": key, **each["record"]} for key, each in model.sessions.items()],
    }
    for row in expected["memories"]:
        row["weight"] = {"low": 0.3, "normal": 0.6, "high": 0.9}[row.pop("importance")]
    assert {name: like(file[name], rows) for name, rows in expected.items()} == expected


async def get(world, place):
    memory_id = world.an_id(place, "memories")
    memory = place.model.memories.get(memory_id)
    expected = memory and place.model.record(memory)
    assert like(await world.ask(place, "get_memory", memory_id=memory_id), expected) == expected


async def listing(world, place):
    model, filters = place.model, world.some(FILTERS)
    expected = [
        _masked(model.record(m)) for m in _newest_first(model) if passes(m.fields, ["active"], **filters)
    ]
    assert like(_shown(await _pages(world, place, "list_memories", **filters)), expected) == expected


async def as_of(world, place):
    if not place.moments:
        return
    step, *marks = world.random.choice(place.moments)
    then, filters = world.random.choice(marks), world.some(FILTERS)
    stood = {
        m.id: m.past[step] | {"id": m.id, "title": m.past[step]["title"] or m.past[step]["content"]}
        for m in _newest_first(place.model)
        if step in m.past
    }
    expected = [_masked(each) for each in stood.values() if passes(each, ["active"], **filters)]
    listed = await _pages(world, place, "list_memories", as_of=then, **filters)
    assert like(_shown(listed), expected) == expected
    recalled = await world.ask(place, "recall", as_of=then, kind="finding", limit=MAX_RECALLED)
    findings = {
        key: _masked(each)["content"] for key, each in stood.items() if passes(each, FINDABLE, kind="finding")
    }
    hits = {hit["id"]: hit["content"] for hit in _shown(recalled["results"])}
    assert hits.items() <= findings.items() and len(hits) == min(len(findings), MAX_RECALLED)
    memory_id = world.an_id(place, "memories")
    got = await world.ask(place, "get_memory", memory_id=memory_id, as_of=then)
    assert like(got, stood.get(memory_id)) == stood.get(memory_id)


async def search(world, place):
    (a, b), filters = world.text().split(), world.some(FILTERS, 0.15)
    query, matches = world.random.choice(
        [
            (f"{a} ledger", lambda text: a in text or "Ledger" in text),
            (f"{a} -{b}", lambda text: a in text and b not in text),
            (f'"{a} {b}"', lambda text: f"{a} {b}" in text),
        ]
    )
    expected = [
        m.id
        for m in place.model.memories.values()
        if passes(m.fields, FINDABLE, **filters) and matches(f"{m.fields['title']}. {m.fields['content']}")
    ]
    found = await _pages(world, place, "search_memories", query=query, **filters)
    assert sorted(each["id"] for each in found) == sorted(expected)


async def recall(world, place):
    """The model has no ranking: it says what may come back, and that a word which is there is found."""
    model, word = place.model, world.random.choice(WORDS)
    memories = [model.record(m) for m in model.memories.values() if m.fields["status"] in FINDABLE]
    texts = {each["id"]: each["content"] for each in [*map(_masked, memories), *model.notes.values()]}
    said = {key: each["content"] for key, each in model.messages.items()}
    pinned = {each["id"] for each in memories if each["pinned"] and each["status"] == "active"}

    asked = await world.ask(place, "recall", query=word, limit=MAX_RECALLED)
    browsed = await world.ask(place, "recall", sort_by="recency", limit=MAX_RECALLED)

    assert asked["results"] or not any(word in text for text in (texts | said).values())
    assert len(set(ids(browsed))) == min(len(texts), MAX_RECALLED)
    for reply in (asked, browsed):
        hits = {hit["id"]: hit["content"] for hit in _shown(reply["results"] + reply["pinned"])}
        assert hits.items() <= (texts | said).items() and reply["degraded"] == []
        assert len(hits.keys() & pinned) >= min(len(pinned), MAX_PINNED)
        for hit in reply["results"]:
            for name, status in (("later", "active"), ("replaced", "superseded")):
                for each in hit.get(name, []):
                    message = model.messages.get(each["id"])
                    fields = message | {"status": "active"} if message else model.memories[each["id"]].fields
                    assert (fields["status"], fields["content"]) == (status, each["content"])
        assert set(ids(reply, "insights")) <= model.insights.keys()


async def stats(world, place):
    model, reply = place.model, await world.ask(place, "my_memory_stats")
    fields = [memory.fields for memory in model.memories.values()]
    totals = {"total": len(fields), "paused": {}} | {
        name: len(getattr(model, name)) for name in ("messages", "notes", "insights")
    }
    assert like(reply, totals) == totals and reply["pinned"] == sum(each["pinned"] for each in fields)
    breakdowns = {"status": "by_status", "kind": "by_kind", "category": "by_category"}
    for name, breakdown in (breakdowns | {"importance": "weight_distribution"}).items():
        assert Counter(reply[breakdown]) == Counter(each[name] for each in fields)
    tags = Counter(tag for each in fields for tag in each["tags"])
    assert {each["tag"]: each["count"] for each in reply["top_tags"]} == tags
    assert Counter(reply["sessions"]) == Counter(each["record"]["status"] for each in model.sessions.values())


async def sessions(world, place):
    model, session_id = place.model, world.an_id(place, "sessions")
    active = {key: each["record"] for key, each in model.sessions.items() if each["deadline"] is None}
    listed = await world.ask(place, "my_sessions")
    assert sorted(each["session_id"] for each in listed["results"]) == sorted(active)
    resumed = await world.ask(place, "resume_session", session_id=session_id)
    assert like(resumed, active.get(session_id)) == active.get(session_id)
    note = first(model.notes, name="plan", session_id=session_id)
    assert like(await world.ask(place, "get_note", name="plan", session_id=session_id), note) == note


async def notes_and_insights(world, place):
    loose = [key for key, note in place.model.notes.items() if note["session_id"] is None]
    assert ids(await world.ask(place, "my_notes")) == loose[::-1]
    insights = (await world.ask(place, "my_insights"))["results"]
    assert {
        each["id"]: like(each, place.model.insights.get(each["id"])) for each in insights
    } == place.model.insights


async def conversations(world, place):
    model, listed = place.model, (await world.ask(place, "list_threads"))["results"]
    assert {each["thread"]: each["messages"] for each in listed} == Counter(
        m["thread"] for m in model.messages.values()
    )
    for thread in [each["thread"] for each in listed][:2]:
        expected = [each for each in model.messages.values() if each["thread"] == thread]
        assert like((await world.ask(place, "list_messages", thread=thread))["results"], expected) == expected
    quotable = {key: each["content"] for key, each in model.messages.items()}
    quotable |= {m.id: m.fields["content"] for m in model.memories.values() if m.fields["status"] == "active"}
    chat = await world.ask(place, "deliver_context", event="chat-turn", prompt=world.random.choice(WORDS))
    for hit in chat["memories"] + (await world.ask(place, "get_profile"))["results"]:
        for each in filter(None, [hit, hit.get("question"), *hit.get("later", [])]):
            assert quotable[each["id"]] == each["content"]


async def spaces(world, place):
    own = [each for each in world.places if each.agent.tenant == place.agent.tenant and each.model.exists]
    listed = (await world.ask(place, "list_spaces"))["results"]
    assert {each["name"]: each["memories"] for each in listed} == {p.agent.space: p.model.held for p in own}


READS = [
    export,
    get,
    listing,
    as_of,
    search,
    recall,
    stats,
    sessions,
    notes_and_insights,
    conversations,
    spaces,
]
