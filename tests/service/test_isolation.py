import asyncio
from functools import partial

import asyncpg
import pytest

from lorelog.auth.keys import ALL_SCOPES
from lorelog.operations import OPERATIONS
from lorelog_api.mcp.tools import TOOLS
from tests.support.agents import ROUTES, Refused
from tests.transfer.files import send

SECRET = "quokka"
# What a stranger is told, besides that a memory, note or session was not found.
REFUSED = {
    **dict.fromkeys(["rotate_key", "revoke_key", "ping_webhook", "delete_webhook"], "was not found"),
    "erase_space": "No space has that|bound to another space",
    "create_webhook": "private",
}
WHOLE_TENANT = ("update_account", "list_audit")


async def furnish(agent):
    """Gives the agent one of everything, and returns arguments that name those things, for each operation."""
    session = {"session_id": (await agent.start_session(description=SECRET))["session_id"]}
    memory = {
        "memory_id": await agent.store(
            f"The {SECRET} is ours.", tags=[SECRET, "ours"], pin=True, triggers=["ours"], **session
        )
    }
    await agent.save_note(name="plan", content=SECRET)
    await agent.record_insight(pattern="Our animal", cause="Its smile", solution=SECRET)
    await agent.rest.add_messages(
        thread="chat", messages=[{"role": "user", "content": f"I love our {SECRET}."}]
    )
    outcomes = [
        await agent.rest.report_command(command=f"make {SECRET} {s}", success=s) for s in (False, True, False)
    ]
    key = {"key_id": (await agent.rest.create_key(name=SECRET, scopes=["read"]))["id"]}
    await agent.settled()
    return {
        **{name: {} for name in ("list_spaces", "list_events", "list_keys", "list_webhooks", "list_audit")},
        **{name: {} for name in ("my_account", "my_usage", "stream_events")},
        **dict.fromkeys(["rotate_key", "revoke_key"], key),
        "create_key": {"name": "Taken", "scopes": ["read"]},
        "update_account": {"secrets": "mask"},
        "create_webhook": {"url": "http://127.0.0.1:9/"},
        **{name: {"webhook_id": "hook_1"} for name in ("ping_webhook", "delete_webhook")},
        "erase_space": {"name": "never written to"},
        "forget_many": {"tags": ["ours"]},
        **{name: {} for name in ("memory_growth", "faded_memories", "near_duplicates", "recent_activity")},
        **{name: {} for name in ("peek_memories", "list_sessions")},
        "recall": {"query": "which animal is ours?"},
        **{name: {"query": "ours"} for name in ("search_memories", "search_messages")},
        "get_note": {"name": "plan"},
        "update_memory": {**memory, "content": "Taken."},
        "update_session": {**session, "progress": "Taken."},
        "promote_session": {**session, "key_takeaways": ["Taken."]},
        **dict.fromkeys(["get_memory", "memory_history", "pin_memory", "reinstate_memory", "forget"], memory),
        **dict.fromkeys(["resume_session", "end_session"], session),
        **{
            name: {}
            for name in ("list_memories", "my_insights", "my_notes", "my_sessions", "my_memory_stats")
        },
        "getting_started": {},
        "export_data": {},
        "export_memories": {},
        "import_data": {"file": '[{"content": "Taken."}]', "dry_run": True},
        "import_memories": {"data": {"memories": [{"content": "Taken."}]}, "dry_run": True},
        "space_graph": {},
        "my_arcs": {},
        "distill": {"dismiss": [outcomes[1]["arc"]]},
        "deliver_context": {"event": "prompt-submit", "prompt": "which animal is ours?"},
        "report_command": {"command": f"make {SECRET}", "success": True},
        "related_memories": {"entity": "ours"},
        "remember": {"content": "Taken.", "supersedes": memory["memory_id"]},
        "remember_batch": {"memories": [{"content": "Taken.", "contradicts": memory["memory_id"]}]},
        **{name: {"thread": "chat"} for name in ("list_messages", "forget_thread")},
        "add_messages": {"thread": "chat", "messages": [{"role": "user", "content": "Taken."}]},
        **{name: {} for name in ("list_threads", "get_profile")},
        "save_note": {"name": "plan", "content": "Taken."},
        "record_insight": {"pattern": "Our animal", "cause": "Its smile", "solution": "Taken."},
        "start_session": {"description": "Taken."},
    }


async def attempt(caller, operation, arguments, **extra):
    call = partial(send, caller) if operation == "import_data" else partial(caller.call, operation)
    return await call(**arguments, **extra)


async def head(stack, agent):
    [(position,)] = await stack.sql(
        "SELECT position FROM spaces WHERE tenant = $1 AND name = 'default'", agent.tenant
    )
    return position


async def streamed(agent, until):
    text = ""
    headers = {"Authorization": f"Bearer {agent.key}"}
    async with agent.http.stream("GET", f"{agent.url}/v1/events/stream", headers=headers) as response:
        async for chunk in response.aiter_text():
            if until in (text := text + chunk):
                break
    assert until in text
    return text


def test_every_operation_has_a_route():
    assert set(ROUTES) == set(OPERATIONS)


@pytest.mark.parametrize("stranger_is", ["another tenant", "another space"])
async def test_no_operation_reaches_what_is_not_its_own(stack, agent, stranger_is):
    attempts = await furnish(agent)
    assert set(attempts) == set(OPERATIONS)
    before = await head(stack, agent)
    if stranger_is == "another tenant":
        stranger = await stack.new_agent(type(agent))
    else:
        stranger = await stack.with_key(agent, ALL_SCOPES, space="elsewhere")
    await stranger.store("Something of ours, so that there are rows to confuse.")

    for operation, arguments in attempts.items():
        caller = stranger if operation in TOOLS else stranger.rest
        if operation in REFUSED or (stranger_is == "another space" and operation in WHOLE_TENANT):
            with pytest.raises(Refused, match=REFUSED.get(operation, "not bound to a space")):
                await caller.call(operation, **arguments)
        elif operation == "stream_events":
            assert SECRET not in await streamed(caller, until="Something of ours")
        elif operation == "get_note" or any(name in str(arguments) for name in ("mem_", "session_id")):
            with pytest.raises(Refused, match=r"was not found in this space|No note named"):
                await caller.call(operation, **arguments)
        else:
            assert SECRET not in str(await attempt(caller, operation, arguments)), operation

    chat = await stranger.rest.deliver_context(
        event="chat-turn", prompt="which animal is ours?", thread="new"
    )
    assert SECRET not in str(chat)
    assert await head(stack, agent) == before
    stats = await stranger.my_memory_stats()
    assert (stats["total"], stats["notes"], stats["insights"], stats["sessions"]["active"]) == (1, 1, 1, 1)


async def test_every_route_and_tool_needs_a_key_with_its_scope(stack, rest):
    attempts = await furnish(rest)
    lacking = {scope: await stack.with_key(rest, set(ALL_SCOPES) - {scope}) for scope in ALL_SCOPES}
    trespasser = (await stack.with_key(rest, ALL_SCOPES, space="elsewhere")).but(space="default")

    for name, arguments in attempts.items():
        with pytest.raises(Refused) as refusal:
            await attempt(rest, name, arguments, headers={"Authorization": ""})
        assert refusal.value.status == 401, name
        for caller in (trespasser, *([trespasser.mcp] if name in TOOLS else [])):
            with pytest.raises(Refused, match="bound to another space") as refusal:
                await attempt(caller, name, arguments)
            assert refusal.value.status == 403, name
        scope = OPERATIONS[name].scope
        with pytest.raises(Refused, match=f"`{scope}` scope") as refusal:
            await attempt(lacking[scope], name, arguments)
        assert refusal.value.status == 403, name
        if name in TOOLS:
            with pytest.raises(Refused, match=f"`{scope}` scope"):
                await lacking[scope].mcp.call(name, **arguments)


async def test_tenants_interleaved_on_one_connection_each_list_their_own(stack):
    async with stack.replica(database_pool_size=1) as (_, url):
        a, b = [(await stack.new_agent()).but(url=url) for _ in range(2)]
        stored = await asyncio.gather(*(agent.store(f"Memory {n}") for n in range(20) for agent in (a, b)))

        assert set(await a.listed(limit=100)) == set(stored[::2])
        assert set(await b.listed(limit=100)) == set(stored[1::2])
        assert set(await a.recalled("memory", limit=20)) == set(stored[::2])


async def test_a_thousand_closer_matches_of_another_tenant_change_nothing(stack):
    a, b = await stack.new_agent(), await stack.new_agent()
    own = await a.store("Our data lives in Postgres.")
    alone = await a.recall(query="which database do we use?", explain=True)

    await b.store_all(*(f"Database we use: {n}" for n in range(1000)))
    await b.settled()

    assert [hit["id"] for hit in alone["results"]] == [own]
    assert await a.recall(query="which database do we use?", explain=True) == alone


async def test_every_tenant_table_forces_row_level_security(stack):
    tables = await stack.sql(
        """SELECT relname, relrowsecurity AND relforcerowsecurity FROM pg_class JOIN pg_attribute ON attrelid = oid
           WHERE relkind = 'r' AND attname = 'tenant'"""
    )
    assert len(tables) >= 17 and all(forced for _, forced in tables)


@pytest.mark.parametrize("login", ["write", "query", "worker"])
async def test_a_query_that_forgets_its_tenant_still_sees_no_other(stack, rest, login):
    await furnish(rest)
    other = await stack.new_agent()
    await furnish(other)
    async with stack.connection(login) as connection:
        tables = await connection.fetch(
            """SELECT relname FROM pg_class JOIN pg_attribute ON attrelid = oid
               WHERE relkind = 'r' AND attname = 'tenant' AND has_table_privilege(oid, 'SELECT')"""
        )
        seen = set()
        async with connection.transaction():
            await connection.execute(f"SET LOCAL lorelog.tenant = {rest.tenant}")
            for (table,) in tables:
                seen |= {
                    tenant for (tenant,) in await connection.fetch(f"SELECT DISTINCT tenant FROM {table}")
                }
        assert seen == {rest.tenant}
        assert await connection.fetch("SELECT FROM payloads") == []


@pytest.mark.parametrize(
    ("login", "statement"),
    [
        ("query", "INSERT INTO events SELECT * FROM events"),
        ("query", "DELETE FROM payloads"),
        ("query", "DELETE FROM entries"),
        ("write", "UPDATE events SET type = ''"),
        ("write", "DELETE FROM events"),
        ("write", "UPDATE payloads SET body = ''"),
        ("write", "SELECT record FROM entries"),
        ("write", "INSERT INTO payloads VALUES (1, 1000000, '', '')"),
        ("worker", "INSERT INTO events SELECT * FROM events"),
        ("worker", "SELECT id FROM subjects"),
        ("operator", "SELECT FROM payloads"),
    ],
)
async def test_each_role_can_do_only_its_own_job(stack, login, statement):
    async with stack.connection(login) as connection:
        with pytest.raises(asyncpg.InsufficientPrivilegeError):
            await connection.execute(statement)


async def test_the_two_sides_serve_apart_each_under_its_own_role(stack, rest):
    async with (
        stack.replica("write", qdrant_url="") as (_, write_url),
        stack.replica("query") as (_, query_url),
    ):
        writer, reader = rest.but(url=write_url), rest.but(url=query_url)

        memory_id = await writer.store("The bridge opens at dawn.")

        assert await reader.recalled("when does the bridge open?") == [memory_id]
        assert (await reader.get_memory(memory_id=memory_id))["access_count"] == 1
        for attempt in (writer.recall(query="x"), reader.store("x"), reader.mcp.getting_started()):
            with pytest.raises(Refused, match="No such route"):
                await attempt
        for url in (write_url, query_url):
            assert (await stack.http.get(f"{url}/readyz")).status_code == 200
