import asyncio
import json
import re
import sys

import pytest

from lorelog_cli.workspace.dialects import DIALECTS, translated
from lorelog_cli.workspace.events import requests_for
from lorelog_cli.workspace.hook import CUT, fitted
from lorelog_cli.workspace.target import Target, save_target

START = json.dumps({"hook_event_name": "SessionStart", "session_id": "s"}).encode()


def bash(name, command, **fields):
    return {"hook_event_name": name, "tool_name": "Bash", "tool_input": {"command": command}, **fields}


def touch(tool, **given):
    return {"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": given}


async def test_a_symbol_fires_from_the_file_or_from_the_new_text(project, rest):
    project.using(rest).write("a.py", "def charge_card(): ...\n")
    await rest.store("Charging is not idempotent", triggers=[{"symbol": "charge_card"}])

    assert await project.touch("Write", "b.py", content="recharge_cards()") == ""
    assert "idempotent" in await project.touch("Read", "a.py")
    assert "idempotent" in await project.touch(
        "MultiEdit", "b.py", "later", edits=[{"new_string": "charge_card()"}]
    )


async def test_a_prompt_brings_what_it_names_however_long_it_is(project, rest):
    await rest.store("Deploys need the VPN", triggers=["deploy to staging"])
    prompt = "deploy to staging \0 \ud800 " + "é " * 50_000

    assert "VPN" in await project.using(rest).hook("UserPromptSubmit", prompt=prompt)


async def test_a_failed_command_brings_the_memory_that_explains_it(project, rest):
    await rest.store_all(
        "Unix socket paths are capped at 107 bytes, so keep sockets in a short folder.", "Use tabs."
    )
    noise = "".join(f"collected item {n}\n" for n in range(300))
    error = f"Exit code 1\n{noise}OSError: AF_UNIX path too long\n1 deselected in 2s"

    text = await project.using(rest).bash("PostToolUseFailure", "pytest -x", error=error)

    assert "107 bytes" in text and "tabs" not in text
    assert await project.bash("PostToolUseFailure", "ls x", error="ls: x: No such file or directory") == ""


@pytest.mark.parametrize(
    ("command", "arrives"),
    [("cat src/a.py | head", True), ("cd src && sed -i 's/x/y/' a.py", True), ("echo src/a.py", False)],
)
async def test_the_shell_reads_and_edits_files_too(project, rest, command, arrives):
    project.using(rest).write("src/a.py", "x = 1\n")
    await rest.store("It is generated.", kind="gotcha", anchors=["src/a.py"])
    assert ("generated" in await project.bash("PreToolUse", command)) is arrives


async def test_secrets_never_reach_the_server(project, rest, stack):
    project.using(rest)
    failed = "deploy --password hunter2hunter2"
    await project.bash("PostToolUseFailure", failed, error=f"bad login hunter2hunter2 with {rest.key}")
    await project.bash("PostToolUse", f"{failed} --force")

    [arc] = (await rest.distill())["results"]
    assert (arc["failed"], arc["error"]) == ("deploy --password ***", "bad login *** with ***")
    assert await stack.places_holding("hunter2") == set()


@pytest.mark.parametrize("stdin", [b"", b"\xff{not json}", b"[1]", b'{"cwd": 7, "hook_event_name": []}'])
async def test_garbage_and_unknown_options_give_nothing(project, stdin):
    assert (await project.run("hook", "--no-such-option", stdin=stdin))[0] == ""


async def test_a_stopped_server_gives_nothing(project, port):
    output, errors = await project.run("hook", stdin=START)

    assert output == "" and "Can't reach Lorelog" in errors


async def test_neither_a_hanging_server_nor_open_stdin_holds_the_user_up(project, port):
    port.listen()
    async with asyncio.timeout(10):
        waiting = await project.start("hook")
        assert (await project.run("hook", stdin=START))[0] == ""
        assert await waiting.wait() == 0


async def test_the_hook_imports_only_the_standard_library_and_itself(project, port):
    project.environment["PYTHONPROFILEIMPORTTIME"] = "1"
    _, errors = await project.run("hook", stdin=START)

    imports = errors.partition("| lorelog_cli\n")[2].splitlines()
    loaded = {line.split("|")[-1].strip() for line in imports if line.startswith("import time")}
    # The standard library tries Jython's `org`.
    allowed = {*sys.stdlib_module_names, "org", "lorelog_cli"}
    assert {name for name in loaded if name.split(".")[0] not in allowed} == {
        *("lorelog", "lorelog.domain", "lorelog.domain.controls", "lorelog.domain.errors"),
        *(f"lorelog.domain.secret_{part}" for part in ("names", "patterns", "values")),
        *(f"lorelog.domain.delivery{part}" for part in ("", ".shell", ".shell_syntax")),
        *("lorelog_local", "lorelog_local.home", "lorelog_local.instance", "lorelog_local.locks"),
    }


def test_long_context_is_cut_but_keeps_its_caveats():
    text = fitted("🙂" * 6000, ["Caveat: stale."], DIALECTS["claude-code"].room)

    assert len(text.encode("utf-16-le")) <= 20_000 and text.endswith("\nCaveat: stale." + CUT)


@pytest.mark.parametrize(
    "event",
    [
        bash("PostToolUseFailure", "make", error="Interrupted", is_interrupt=True),
        bash("PostToolUse", "make", tool_response={"interrupted": True}),
        bash("PostToolUse", "make", tool_response={"backgroundTaskId": "b1"}),
        touch("Read", file_path="../secret.txt"),
        touch("Grep", file_path="a.py"),
    ],
)
def test_some_events_call_for_no_request(project, event):
    [told] = translated(event, DIALECTS["claude-code"])
    assert requests_for(told, project.root) == []


def test_requests_are_masked_and_fit_the_servers_limits(project):
    command = "API_KEY=abc123 run " + "é" * 9000
    before = requests_for(bash("PreToolUse", command), project.root)[0].body
    error = "Exit code 1\n" + "é" * 100_000 + "the cause"
    after = requests_for(bash("PostToolUseFailure", command, error=error), project.root)[0].body

    assert before["command"] == after["command"] and before["command"].startswith("API_KEY=*** run")
    assert after["error"].startswith("Exit code 1") and after["error"].endswith("the cause")
    assert max(len(after[name].encode()) for name in ("command", "error")) <= 8192


def test_symbols_of_the_edit_come_first_and_secrets_are_not_symbols(project):
    project.write("big.ipynb", "x" * 600 + " ghp_" + "a" * 36 + "".join(f" name{n}" for n in range(6000)))
    project.write(".env", "DB_PASSWORD=swordfish\n")
    edit = touch("NotebookEdit", notebook_path="big.ipynb", new_source="fresh")

    symbols = requests_for(edit, project.root)[0].body["symbols"]
    assert symbols[:2] == ["fresh", "name0"] and len(symbols) == 5000
    assert requests_for(touch("Read", file_path=".env"), project.root)[0].body["symbols"] == ["DB_PASSWORD"]


async def test_the_named_workspace_and_its_saved_target_are_used(project, rest, monkeypatch):
    await rest.but(space="shop").store("Prices are in euros", kind="directive")
    project.environment["XDG_CONFIG_HOME"] = str(project.root.parent / "config")
    monkeypatch.setenv("XDG_CONFIG_HOME", project.environment["XDG_CONFIG_HOME"])
    save_target(project.root, Target(rest.url, rest.key, "shop"))
    event = json.dumps({"hook_event_name": "SessionStart", "cwd": str(project.root.parent)}).encode()

    assert (await project.run("hook", stdin=event))[0] == ""
    assert "euros" in (await project.run("hook", "--workspace", str(project.root / "src"), stdin=event))[0]
    assert "euros" in (await project.run("list", stdin=b""))[0]


def test_a_subagent_is_named_so_that_it_has_deliveries_of_its_own(project):
    event = bash("PreToolUse", "ls", session_id="s", agent_id="explorer")
    assert requests_for(event, project.root)[0].body["agent"] == "explorer"


async def test_a_server_named_otherwise_than_by_the_loopback_address_is_reached_too(project, rest):
    await rest.store("Prices are in euros", kind="directive")
    assert "euros" in await project.using(rest.but(url=rest.url.replace("127.0.0.1", "localhost"))).hook(
        "SessionStart"
    )


async def test_the_hook_writes_out_control_characters(project, rest):
    anchor = {"path": "a\u202e.py", "hash": "0" * 64}
    await rest.store("Clear\x1b[2J the \u202escreen", kind="directive", anchors=[anchor])

    context = await project.using(rest).hook("SessionStart")

    assert "Clear\\u001b[2J the \\u202escreen" in context and "`a\\u202e.py` is gone" in context


async def test_the_hook_names_only_tools_of_the_short_set(project, rest):
    for number in range(30):
        await rest.store(f"Crate {number} holds " + "apples " * 30, kind="gotcha", anchors=["a.py"])
    await project.using(rest).bash("PostToolUseFailure", "pytest tests", error="Exit code 1")

    said = await project.touch("Read", "a.py") + await project.bash(
        "PostToolUse", "PYTHONPATH=. pytest tests"
    )

    assert "only a title" in said and set(re.findall(r"`(\w+)`", said)) == {"recall", "remember"}


async def test_turns_are_saved_only_with_capture_and_are_masked(project, rest):
    project.using(rest).environment["DEPLOY_TOKEN"] = "plain-looking-words"
    await rest.store("Deploys need the VPN", triggers=["deploy to staging"])
    prompt = {"hook_event_name": "UserPromptSubmit", "prompt": "deploy to staging with plain-looking-words"}
    stop = {"hook_event_name": "Stop", "last_assistant_message": "Deployed."}

    outputs = [
        await project.run("hook", *options, stdin=json.dumps(event | {"session_id": session}).encode())
        for event, session, options in [
            (prompt, "off", []),
            (prompt, "on", ["--client", "codex", "--capture"]),
            (stop, "on", ["--client", "codex", "--capture"]),
        ]
    ]

    assert "VPN" in outputs[1][0] and outputs[2] == ("", "")
    assert [each["thread"] for each in (await rest.list_threads())["results"]] == ["codex on"]
    asked, answered = (await rest.list_messages(thread="codex on"))["results"]
    assert asked["content"].startswith("deploy to staging with") and "plain" not in asked["content"]
    assert (answered["role"], answered["content"]) == ("assistant", "Deployed.")
