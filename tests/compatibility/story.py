"""The data that is recorded, and the questions that are asked of it."""

from datetime import timedelta

from lorelog_workers.purge import purge
from tests.compatibility.releases import read
from tests.oauth.flow import registered
from tests.support.agents import Refused
from tests.transfer.files import sample, send

ERASED = "quokka"
FULL = {
    "title": "Der Fährplan 🚢",
    "content": "Maria Keller takes the ferry to Oslo at noon.\n\tTickets: 渡し船, C:\\new",
    "category": "fact",
    "kind": "gotcha",
    "weight": 0.9,
    "tags": ["travel", "zürich"],
    "triggers": ["booking a trip", {"event": "pre-edit", "path": "trips/**", "cooldown": 60}],
    "anchors": ["trips/", {"path": "trips/oslo.md", "hash": "abc123"}],
    "links": [{"to": "Oslo", "relation": "about"}],
    "metadata": {"seats": [1, 2.5, None], "paid": {"card": True}},
    "provenance": "user-stated",
    "user_quote": "She always goes at noon",
    "occurred_at": "2024-05-01T09:30:00Z",
    "expires_at": "2999-01-01T00:00:00Z",
    **{"pinned": True, "emotional": True, "agent": "planner", "branch": "main", "thread": "trip"},
}
SAID_AGAIN = "From before the others."
REPEATED = {"content": "Sent twice, and stored once.", "headers": {"Idempotency-Key": "once"}}
# These follow from the asking, or from formulas that a release may change.
UNSETTLED = {"last_used_at", "effective_weight", "score"}
LISTS = (
    "list_memories",
    "my_notes",
    "my_insights",
    "my_arcs",
    "my_sessions",
    "list_sessions",
    "list_threads",
)


async def tell(stack):
    """Returns the keys by name, and the questions as (key's name, space, operation, arguments)."""
    first, second = await stack.new_agent(), await stack.new_agent()
    erased = await _erase_one_of_everything(stack, first)
    memories, session = await keep_one_of_everything(first)
    memories.append(await first.store(SAID_AGAIN))
    await second.store("The second tenant's kitten sleeps on the radiator.")
    await second.update_account(secrets="mask")
    await send(second.but(space="imported"), sample("rules.md"))
    bound = await first.create_key(name="Bound", scopes=["read"], space="ümit")
    revoked = await first.create_key(name="Revoked", scopes=["read"])
    await first.revoke_key(key_id=revoked["id"])
    await (await registered(first, client_name="Notebook")).connect()
    for agent in (first, second):
        await agent.settled()

    keys = {"first": first.key, "second": second.key, "bound": bound["key"], "revoked": revoked["key"]}
    whole = [
        ("export_data", {"all_spaces": True}),
        ("list_events", {"all_spaces": True, "limit": 1000}),
        ("list_keys", {"status": "all"}),
        *((name, {}) for name in ("list_spaces", "list_audit", "my_account", *LISTS)),
    ]
    named = [
        *(("memory_history", {"memory_id": each}) for each in (*memories, *erased)),
        ("list_memories", {"tags": ["travel"], "metadata": {"paid": {"eq": {"card": True}}}}),
        ("list_memories", {"as_of": (stack.clock.now - timedelta(days=1)).isoformat()}),
        ("get_note", {"name": "plan", "session_id": session}),
        ("list_messages", {"thread": "trip"}),
        ("get_profile", {}),
        ("search_memories", {"query": "ferry"}),
        ("remember", REPEATED),
    ]
    return keys, [
        *((key, None, *question) for key in ("first", "second") for question in whole),
        *(("first", None, *question) for question in named),
        ("first", "scratch", "list_memories", {}),
        ("second", None, "memory_history", {"memory_id": memories[0]}),
        ("bound", None, "list_memories", {}),
        ("bound", "default", "list_memories", {}),
        ("revoked", None, "list_memories", {}),
    ]


async def ask(agent, space, operation, arguments):
    try:
        return _settled(await agent.but(space=space).call(operation, **arguments))
    except Refused as refusal:
        return {"refused": refusal.status}


def cut_to(recorded, answer):
    """The answer without the fields that have been added since."""
    if isinstance(recorded, dict) and isinstance(answer, dict):
        return {name: cut_to(recorded[name], value) for name, value in answer.items() if name in recorded}
    if isinstance(recorded, list) and isinstance(answer, list) and len(recorded) == len(answer):
        return list(map(cut_to, recorded, answer))
    return answer


async def check_answers(release, file, agents):
    for name, (key, question, recorded) in read(release, file).items():
        # The default changed on purpose, and these tenants had made no choice.
        if question[1] == "my_account" and recorded.get("secrets") == "notice":
            recorded["secrets"] = "mask"
        # The changelog's step for a filter on a whole object.
        if question[2].get("metadata") == {"paid": {"card": True}}:
            question[2]["metadata"] = {"paid": {"eq": {"card": True}}}
        answer = cut_to(recorded, await ask(agents[key], *question))
        if question[1] == "list_events":
            await _check_cursors(agents[key], question, recorded, answer)
        assert answer == recorded, name


async def _check_cursors(agent, question, recorded, answer):
    """They are opaque, so they need only lead where they did. Then they are taken out."""
    space, operation, arguments = question
    for place, event in enumerate(recorded["results"][:-1]):
        following = await ask(agent, space, operation, arguments | {"cursor": event["cursor"], "limit": 1})
        assert following["results"][0]["hash"] == recorded["results"][place + 1]["hash"]
    for page in (recorded, answer):
        del page["next_cursor"]
        for event in page["results"]:
            del event["cursor"]


def _settled(answer):
    if isinstance(answer, dict):
        return {name: _settled(value) for name, value in answer.items() if name not in UNSETTLED}
    return list(map(_settled, answer)) if isinstance(answer, list) else answer


async def _erase_one_of_everything(stack, agent):
    await agent.store(SAID_AGAIN)
    session = await agent.start_session(description=f"An expired {ERASED}")
    await agent.end_session(session_id=session["session_id"])
    erased = [
        await agent.store(f"A forgotten {ERASED}."),
        (await agent.add_messages(thread=ERASED, messages=[{"role": "user", "content": ERASED}]))["ids"][0],
        (await agent.save_note(name=ERASED, content=ERASED))["id"],
        (await agent.record_insight(pattern=ERASED, cause=ERASED, solution=ERASED))["id"],
    ]
    for each in erased:
        await agent.forget(memory_id=each)
    await agent.but(space="scratch").store(f"An erased {ERASED}.")
    await agent.erase_space(name="scratch")
    await agent.report_command(command=f"make {ERASED}", success=False)
    stack.clock.now += timedelta(days=40)
    await purge(stack.worker)
    return erased


async def keep_one_of_everything(agent):
    full, archived, old, wrong = await agent.store_all(
        FULL, "Tea at four.", "We use MySQL.", "Pluto is a planet."
    )
    await agent.update_memory(memory_id=full, content=FULL["content"] + " Or at one.")
    await agent.get_memory(memory_id=full)
    for _ in range(2):
        await agent.reinstate_memory(memory_id=archived)
        await agent.update_memory(memory_id=archived, status="archived")
    await agent.store("We use Postgres.", supersedes=old)
    await agent.store("Pluto is a dwarf planet.", contradicts=wrong)
    moved, stayed = await agent.store_all("The depot is in Leith.", "The depot is in Perth.")
    await agent.update_memory(memory_id=moved, superseded_by=stayed)
    await agent.remember(**REPEATED)
    await agent.but(space="ümit").store("Ümit likes green.")
    rows = [{"id": "later", "content": "Rent is 900.", "supersedes": "earlier"}]
    await send(agent, [*rows, {"id": "earlier", "content": "Rent is 800.", "created_at": "2020-01-01"}])

    ended, session = [(await agent.start_session(description=d))["session_id"] for d in ("Done", "The move")]
    await agent.promote_session(session_id=ended, key_takeaways=["Label each box."])
    await agent.end_session(session_id=ended, summary="All done.")
    await agent.update_session(session_id=session, progress="Boxes bought.", add_tasks=["Pack"])
    for content in ("First draft.", "Pack the kitchen last. " * 50):
        await agent.save_note(name="plan", content=content, session_id=session)
    turn = {
        "role": "user",
        "content": "I love ferries.",
        "id": "1",
        "name": "Ann",
        "metadata": {"app": "web"},
    }
    await agent.add_messages(thread="trip", messages=[turn, {"role": "assistant", "content": "So do I."}])
    await agent.save_note(name="shopping", content="Tape.")
    for _ in range(2):
        await agent.record_insight(pattern="Slow builds", cause="A cold cache", solution="Warm it")
    for target in ("make test", "cargo build"):
        await agent.report_command(command=target, success=False, error="No rule")
        await agent.report_command(command="ls", success=True)
        arc = (await agent.report_command(command=f"{target} -j1", success=True))["arc"]
    await agent.distill(dismiss=[arc], reason="A slip")
    return [full, archived, old, wrong, moved, stayed, "earlier"], session
