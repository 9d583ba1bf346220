from lorelog_cli.failures import Exit


async def test_a_note_goes_in_and_comes_out_exactly(cli):
    content = "# Runbook\r\n\n\t\x1b[1mbold\x1b[0m, 日本語"

    assert (await cli("note", "save", "runbook", "draft")).startswith("Saved runbook")
    assert (await cli("note", "save", "runbook", stdin=content.encode())).startswith("Overwrote runbook")

    assert await cli("note", "get", "runbook", "--raw") == content
    assert "--raw" in (await cli.run("note", "get", "runbook")).stderr
    assert (await cli("note", "list")).endswith("  runbook\n")
    assert "Runbook" in await cli.fails(Exit.NOT_FOUND, "note", "get", "Runbook")


async def test_a_session_from_start_to_end(cli):
    assert await cli("session", "start", "Move billing to Postgres") == "Started s001\n"
    await cli("session", "update", "s001", "--add-task", "schema, first", "--add-task", "backfill")
    await cli("session", "update", "s001", "--complete-task", "1", "--progress", "-", stdin=b"half way")
    await cli("note", "save", "plan", "two steps", "--session", "s001")

    resumed = await cli("session", "resume", "s001")
    for line in ("1. [x] schema, first", "2. [ ] backfill", "half way", "two steps"):
        assert f"\n  {line}\n" in resumed
    assert (await cli("session", "list")).endswith("Move billing to Postgres\n")
    assert (await cli.json("session", "promote", "s001", "Backfill at night", "Keep ids"))["promoted"] == 2
    assert await cli("session", "end", "s001", "--summary", "done") == "Ended s001\n"
    assert "ended" in await cli.fails(Exit.CONFLICT, "session", "end", "s001")
    assert await cli("session", "list") == "No active sessions.\n"
    assert "s001  completed" in await cli("session", "list", "--all")


async def test_an_insight_recorded_twice_is_one_insight(cli):
    record = ["insight", "record", "Tests hang", "--cause", "A leaked lock", "--solution"]

    assert "seen 1 time," in await cli(*record, "Restart")
    assert "seen 2 times," in await cli(*record, "Release it")

    _, *lines = (await cli("insight", "list")).splitlines()
    assert lines == ["  Pattern: Tests hang", "  Cause: A leaked lock", "  Solution: Release it"]
