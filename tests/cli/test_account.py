import asyncio
import json
import signal
import socket
from subprocess import PIPE

from lorelog_cli.failures import Exit


async def test_a_key_is_created_used_rotated_and_revoked(cli):
    old = await cli.json("key", "create", "bot", "--scope", "read", "--space", "support")
    bot = cli.but(LORELOG_API_KEY=old["key"])

    assert (await bot.json("stats"))["space"] == "support"
    await bot.fails(Exit.NOT_ALLOWED, "remember", "text")
    assert old["id"] in (listed := await cli("key", "list")) and old["key"] not in listed
    assert "lore_" in await cli("key", "rotate", old["id"])
    await cli("key", "revoke", old["id"])
    await bot.fails(Exit.NOT_ALLOWED, "stats")
    assert old["id"] not in await cli("key", "list") and old["id"] in await cli("key", "list", "--all")
    assert old["id"] in await cli("audit")


async def test_the_account_shows_what_is_held_and_takes_a_policy(cli, rest):
    await rest.store("text")

    shown = [line.split() for line in (await cli("account", "--secrets", "mask")).splitlines()]

    assert ["Memories", "1"] in shown and ["Pasted", "secrets", "mask"] in shown


async def test_events_are_listed_and_followed_until_interrupted(cli, rest):
    first = await rest.store("first")
    other = await rest.but(space="other").store("elsewhere")

    assert first in (listed := await cli("events")) and other not in listed
    assert other in await cli("events", "--all-spaces")
    # A shell starts background jobs with SIGINT ignored, which the child would inherit.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = cli.start("events", "--follow", "--json", stdout=PIPE, stderr=PIPE)
    signal.signal(signal.SIGINT, before)
    with process:
        try:
            lines = [await asyncio.to_thread(process.stdout.readline)]
            second = await rest.store("second")
            lines.append(await asyncio.to_thread(process.stdout.readline))
        finally:
            process.send_signal(signal.SIGINT)
        _, complaints = await asyncio.to_thread(process.communicate)

    assert [json.loads(line)["id"] for line in lines] == [first, second]
    assert (process.returncode, complaints.strip()) == (Exit.INTERRUPTED, b"")


async def test_usage_is_a_table_or_csv(cli, stack, rest):
    # A replica hands in its counts when it stops.
    async with stack.replica() as (_, url):
        await rest.but(url=url).store("text")

    headings, row = (await cli("usage")).splitlines()

    assert row[headings.index("WRITES") :].startswith("1 ")
    assert "key_name" in await cli("usage", "--csv")


async def test_a_webhook_is_created_listed_and_deleted(cli, stack):
    with socket.create_server(("127.0.0.1", 0)) as receiver:
        address = f"http://127.0.0.1:{receiver.getsockname()[1]}/hook"
        async with stack.replica(allow_private_urls=True) as (_, url):
            assert "whsec_" in await cli.but(LORELOG_URL=url)("webhook", "create", address)

        _, row = (await cli("webhook", "list")).splitlines()
        assert address in row and "whsec_" not in row
        assert (await cli.json("webhook", "ping", row.split()[0]))["pinged"]
        await cli("webhook", "delete", row.split()[0])

    assert await cli("webhook", "list") == "No webhooks.\n"


async def test_only_the_option_binds_a_new_key_to_a_space(cli):
    in_space = cli.but(LORELOG_SPACE="project")

    assert (await in_space.json("key", "create", "ops"))["space"] is None
    assert (await in_space.json("key", "create", "bot", "--space", "other"))["space"] == "other"
