"""What may happen next to a space, and how often."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace

from lorelog_workers.purge import purge
from tests.conversations.chats import turns
from tests.proof.model import Space
from tests.proof.model_import import import_export, import_plain
from tests.proof.reads import READS
from tests.proof.world import FILTERS, OPTIONS, WORDS
from tests.support.agents import ids
from tests.transfer.files import counts, fetch, memories, send

THREADS = {"thread": ["chat", "call"]}


def _memory(world, place):
    given = {"content": world.text(), **world.some(OPTIONS, 0.2), **world.some(THREADS, 0.15)}
    if place.model.memories and world.random.random() < 0.25:
        given[world.random.choice(["supersedes", "contradicts"])] = world.an_id(place, "memories")
    return given | _maybe_expiring(world) | _maybe_in_a_session(world, place, 0.2)


def _maybe_expiring(world):
    return world.some({"expires_at": [None, *map(world.time.written, (-1, 10, 10, 40))]}, 0.2)


def _maybe_in_a_session(world, place, chance):
    wanted = place.model.last_session and world.random.random() < chance
    return {"session_id": world.an_id(place, "sessions")} if wanted else {}


async def remember(world, place):
    await world.command(place, "remember", **_memory(world, place))


async def remember_batch(world, place):
    await world.command(place, "remember_batch", memories=[_memory(world, place) for _ in range(3)])


async def say_again(world, place):
    """Whatever was said in between, it is then the newest word."""
    content = world.text()
    for given in ({}, {"thread": "chat"}, {}):
        reply = await world.command(place, "remember", content=content, **given)
    assert ids(await world.ask(place, "recall", sort_by="recency", limit=1)) == [reply["id"]]


async def edit(world, place):
    options = OPTIONS | {"content": [world.text()], "status": ["archived", "archived", "active"]}
    changes = (world.some(options) or {"status": "archived"}) | world.some({"expected_version": [1, 2]})
    changes |= _maybe_expiring(world)
    await world.command(place, "update_memory", memory_id=world.an_id(place, "memories"), **changes)


async def pin(world, place):
    pinned = world.random.random() < 0.7
    await world.command(place, "pin_memory", memory_id=world.an_id(place, "memories"), pinned=pinned)


async def supersede(world, place):
    older, newer = (world.an_id(place, "memories") for _ in range(2))
    await world.command(place, "update_memory", memory_id=older, superseded_by=newer)


async def reinstate(world, place):
    await world.command(place, "reinstate_memory", memory_id=world.an_id(place, "memories"))


async def forget(world, place):
    await world.command(
        place, "forget", memory_id=world.an_id(place, "memories", "messages", "notes", "insights")
    )


async def forget_many(world, place):
    filters = {"tags": ["red"]} if world.random.random() < 0.5 else {"kind": "task"}
    await world.command(place, "forget_many", **world.some(FILTERS, 0.15) | filters)


async def erase_space(world, place):
    bound = place.model.exists and await world.stack.with_key(place.agent, space=place.agent.space)
    erased = await world.ask(place, "erase_space", name=place.agent.space + world.random.choice(["", " "]))
    assert (erased and erased["memories"]) == (place.model.held if place.model.exists else None)
    if erased:
        assert len(erased["keys"]) == 1
        assert await world.ask(replace(place, agent=bound), "remember", content=world.text()) is None
        place.model, place.sent = Space(world.time), [(*write, None) for *write, _ in place.sent]
        place.history = []
        for _ in place.sent:
            await send_again(world, place)


async def converse(world, place):
    """An application sends its whole history, or a few turns by their ids."""
    if world.random.random() < 0.5:
        place.history += turns(*(f"I love {world.text()} {world.time.step}{letter}." for letter in "ab"))
        thread = f"from {place.history[0]['content']}"
        await world.command(place, "add_messages", thread=thread, messages=list(place.history))
    else:
        messages = [
            each | {"id": world.random.choice("abcdef")} for each in turns(world.text(), world.text())
        ]
        await world.command(place, "add_messages", thread="by id", messages=messages)


async def forget_thread(world, place):
    threads = sorted({thread for thread, _ in place.model.sent})
    await world.command(place, "forget_thread", thread=world.random.choice(threads or ["none"]))


async def save_note(world, place):
    note = {"name": world.random.choice(["plan", "Plan"]), "content": world.text()}
    await world.command(place, "save_note", **note, **_maybe_in_a_session(world, place, 0.6))


async def record_insight(world, place):
    pattern = world.random.choice(WORDS[:2])
    await world.command(place, "record_insight", pattern=pattern, cause="frost", solution=world.text())


async def work_in_a_session(world, place):
    operation, arguments = world.random.choice(
        [
            ("start_session", {"description": world.text()}),
            ("update_session", {"progress": world.text(), "add_tasks": [world.text()]}),
            ("promote_session", {"key_takeaways": [world.text(), world.text()]}),
            ("end_session", {"summary": world.text()}),
        ][: 4 if place.model.sessions else 1]
    )
    named = {} if operation == "start_session" else {"session_id": world.an_id(place, "sessions")}
    await world.command(place, operation, **arguments, **named)


async def send_again(world, place):
    """However much has changed since, it changes nothing."""
    if place.sent:
        operation, arguments, reply = world.random.choice(place.sent)
        again = await world.ask(place, operation, **arguments)
        assert again == reply or (again is None and reply["id"] in place.model.forgotten)


async def export(world, place):
    if place.model.memories:
        world.note(place, f"export file {len(world.files)}")
        world.files.append((await fetch(place.agent), deepcopy(place.model)))


async def import_an_export(world, place):
    if world.files:
        number, overwrite = world.random.randrange(len(world.files)), world.random.random() < 0.3
        world.note(place, f"import file {number}, {overwrite=}")
        file, exported = world.files[number]
        report = await send(place.agent, file, overwrite=overwrite)
        assert counts(report) == import_export(place.model, exported, overwrite), report


async def import_rows_with_no_id(world, place):
    rows = [{"content": world.text(), **world.some(THREADS, 0.5)} for _ in range(4)]
    world.note(place, f"import {rows}")
    report = await send(place.agent, rows)
    place.model.ids = iter(
        [each for each in await memories(place.agent, "id") if each not in place.model.memories]
    )
    # Files this small often pass for an earlier one. test_importing_again.py holds those rules.
    held_back = {
        each["row"]
        for each in report["errors"]
        if "was forgotten" in each["cause"] or "edited" in each["cause"]
    }
    expected = import_plain(place.model, [row for n, row in enumerate(rows, 1) if n not in held_back])
    assert Counter(counts(report)) == Counter(expected) + Counter(skipped=len(held_back)), report


async def let_time_pass(world, place):
    # No sum of these is 48, so the seconds that the test takes decide nothing.
    hours = world.random.choice([30, 49])
    world.note(place, f"{hours} hours pass")
    world.stack.clock.advance(hours=hours)
    world.time.hour += hours
    # Until the timed job has archived a memory, counts and versions are behind.
    if sum(each.model.archive_expired() for each in world.places):
        await purge(world.stack.worker)
    for each in world.places:
        each.model.end_step()
        each.sent = []
    # Reads keep a deadline before any worker has acted on it.
    for read in READS:
        await read(world, place)
    await purge(world.stack.worker)


WEIGHTS = {
    remember: 14,
    remember_batch: 4,
    say_again: 2,
    edit: 9,
    pin: 3,
    supersede: 3,
    reinstate: 4,
    forget: 8,
    forget_many: 2,
    erase_space: 1,
    converse: 10,
    forget_thread: 2,
    save_note: 6,
    record_insight: 3,
    work_in_a_session: 16,
    send_again: 4,
    export: 4,
    import_an_export: 8,
    import_rows_with_no_id: 2,
    let_time_pass: 3,
}
