"""Stored text can't command the terminal, or pose as an entry."""

import json

import pytest

HOSTILE = "alarm \x1b]0;title\x07 \x9b2J \u202e [bold]x[/bold]\rmem_fake\nmem_fake  score 1.00"


def assert_harmless(shown):
    assert "[bold]x[/bold]" in shown
    assert not set(shown) & set("\x07\x9b\u202e\r") and "\x1b]" not in shown


@pytest.fixture
async def memory_id(rest):
    """Everything that can hold the text does."""
    await rest.start_session(description=HOSTILE)
    await rest.update_session(session_id="s001", progress=HOSTILE, add_tasks=[HOSTILE])
    await rest.record_insight(pattern=HOSTILE, cause=HOSTILE, solution=HOSTILE)
    for session_id in (None, "s001"):
        await rest.save_note(name=HOSTILE, content=HOSTILE, session_id=session_id)
    labels = dict.fromkeys(["title", "agent", "thread", "user_quote"], HOSTILE)
    lists = {name: [HOSTILE] for name in ("tags", "triggers", "anchors")}
    return await rest.store(HOSTILE, metadata={HOSTILE: HOSTILE}, session_id="s001", **labels, **lists)


async def test_no_command_prints_it_raw(cli, memory_id):
    for command in (
        ["recall", "alarm"],
        ["search", "alarm"],
        ["list"],
        ["get", memory_id],
        ["history", memory_id],
        ["stats"],
        ["forget", "--kind", "finding", "--dry-run"],
        ["note", "list"],
        ["session", "list"],
        ["session", "resume", "s001"],
        ["insight", "list"],
    ):
        for shown in (await cli(*command), await cli(*command, "--json")):
            assert_harmless(shown)
            assert "\nmem_fake" not in shown
    assert_harmless(await cli("note", "get", HOSTILE))
    assert_harmless(followed := await cli("events", "--follow", "--limit", "1", "--json"))
    assert HOSTILE in json.loads(followed)["payload"].values()


async def test_what_is_exact_in_a_pipe_is_escaped_on_a_terminal(cli, memory_id):
    for command in (["export", "--format", "csv"], ["note", "get", HOSTILE, "--raw"]):
        assert HOSTILE in await cli(*command)
        assert_harmless(await cli.on_terminal(*command))


async def test_a_terminal_that_lacks_a_character_gets_its_escape(cli, rest):
    await rest.store("数据库")

    assert "\\u6570" in await cli.but(PYTHONIOENCODING="cp1252:strict").on_terminal("list")
