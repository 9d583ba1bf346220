import asyncio
import json
import socket

from lorelog_cli.connect.launch import own_command


def wrong(report):
    return [line for line in report.splitlines() if line.startswith("WRONG")]


async def doctor(machine):
    """As a process, since the server runs on this loop."""
    process = await asyncio.create_subprocess_exec(
        *own_command(), "doctor", cwd=machine.repository, stdout=asyncio.subprocess.PIPE
    )
    report, _ = await process.communicate()
    return process.returncode, report.decode()


async def test_doctor_passes_a_sound_set_up(rest, machine):
    for client in ("claude-code", "cursor", "vscode", "codex", "gemini", "claude-desktop"):
        machine.lorelog("connect", client, "--url", rest.url, "--space", "app", LORELOG_API_KEY=rest.key)
    status, report = await doctor(machine)
    assert status == 0, report
    assert "The space is app." in report and "PostToolUseFailure hook" in report and rest.key not in report


async def test_doctor_names_a_wrong_key(rest, machine):
    machine.lorelog("connect", "cursor", "--url", rest.url, LORELOG_API_KEY="lore_wrong")
    status, report = await doctor(machine)
    [line] = wrong(report)
    assert status == 1 and "The key is wrong" in line


async def test_doctor_names_a_paused_projection(stack, rest, machine):
    machine.lorelog("connect", "cursor", "--url", rest.url, LORELOG_API_KEY=rest.key)
    await rest.store("Deploys go out on Tuesdays")
    await rest.settled()
    async with stack.workers_stopped():
        await stack.sql(
            "UPDATE checkpoints SET error = 'disk full' WHERE tenant = $1 AND projection = 'vectors'",
            rest.tenant,
        )
        status, report = await doctor(machine)
    [line] = wrong(report)
    assert status == 1 and "The vectors projection is paused: disk full" in line


def test_doctor_names_a_stopped_server(machine):
    machine.lorelog("connect", "cursor")
    [line] = wrong(machine.lorelog("doctor", status=1))
    assert "not running" in line and "lorelog up" in line
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    machine.lorelog("connect", "cursor", "--url", url, LORELOG_API_KEY="lore_key")
    [line] = wrong(machine.lorelog("doctor", status=1))
    assert url in line and "stopped" in line


def test_doctor_names_a_missing_hook_until_connect_puts_it_back(machine):
    machine.lorelog("connect", "claude-code")
    path = machine.paths("claude-code")[1]
    settings = json.loads(path.read_text())
    del settings["hooks"]["PreToolUse"]
    path.write_text(json.dumps(settings))
    _, line = wrong(machine.lorelog("doctor", status=1))
    assert "The PreToolUse hook is missing" in line and "lorelog connect claude-code" in line
    machine.lorelog("connect", "claude-code")
    assert "is missing" not in machine.lorelog("doctor", status=1)


def test_doctor_names_a_command_that_is_gone_until_connect_replaces_it(machine):
    machine.lorelog("connect", "codex")
    for path in machine.paths("codex"):
        path.write_text(path.read_text().replace(own_command()[0], "/gone/lorelog"))
    assert machine.lorelog("doctor", status=1).count("/gone/lorelog, which no longer exists") == 2
    machine.lorelog("connect", "codex")
    assert not any("/gone" in path.read_text() for path in machine.paths("codex"))


def test_doctor_ignores_a_broken_file_of_a_client_that_was_never_connected(machine):
    machine.write("vscode", "{")
    _, line = wrong(machine.lorelog("doctor", status=1))
    assert "No client is connected" in line
