import json
import os
import shlex
import subprocess
import tomllib

import pytest

from lorelog_cli.connect import jsontext
from lorelog_cli.workspace.dialects import DIALECTS
from lorelog_cli.workspace.target import Target, saved_target, target_file

SERVERS = '{\n    "mcpServers": {\n        "mine": {"command": "my-server"}\n    }\n}\n'
HOOKS = '{\n  "hooks": {\n    "PreToolUse": [\n      {"hooks": [{"command": "my-hook"}]}\n    ]\n  }\n}\n'
EXISTING = {
    "claude-code": [SERVERS, HOOKS],
    "cursor": [SERVERS, HOOKS.replace("{", '{\n  "version": 1,', 1)],
    "gemini": [SERVERS],
    "vscode": ['// Mine\n{\n\t"servers": {\n\t\t"mine": {"command": "my-server"}, // why\n\t},\n}\n', HOOKS],
    "codex": [
        'model = "x" # why\n\n[mcp_servers.mine]\ncommand = "my-server"\n\n# Mine\n[tui]\na = 1\n',
        HOOKS,
    ],
    "claude-desktop": [SERVERS],
}
REMOTE = {"LORELOG_URL": "http://127.0.0.1:1", "LORELOG_API_KEY": "lore_secret"}
every_client = pytest.mark.parametrize("client", EXISTING)


def servers(machine, client):
    text = machine.paths(client)[0].read_text("utf-8-sig")
    if client == "codex":
        return tomllib.loads(text)["mcp_servers"]
    if client == "vscode":
        return jsontext.read(text)["servers"]
    settings = json.loads(text)
    project = settings.get("projects", {}).get(str(machine.repository), {})
    return settings.get("mcpServers", {}) | project.get("mcpServers", {})


@every_client
def test_connecting_keeps_the_users_entries_and_removing_restores_their_files(machine, client):
    machine.write(client, *EXISTING[client])
    before = machine.snapshot()
    machine.lorelog("connect", client, **REMOTE)
    found = servers(machine, client)
    assert found.pop("mine") == {"command": "my-server"}
    [ours] = found.values()
    assert ours["args"][-3:-1] == ["mcp", "--workspace"]
    for path in machine.paths(client)[1:]:
        assert json.loads(path.read_text())["hooks"]["PreToolUse"][0] == {"hooks": [{"command": "my-hook"}]}
    machine.lorelog("connect", client, "--remove")
    assert machine.snapshot() == before


@every_client
def test_files_that_connect_creates_stay_out_of_git_and_go_away_again(machine, client):
    before = machine.snapshot()
    machine.lorelog("connect", client)
    assert all(path.exists() for path in machine.paths(client))
    assert machine.git("status", "--porcelain") == ""
    machine.lorelog("connect", client, "--remove")
    assert machine.snapshot() == before


@every_client
def test_connecting_again_changes_nothing(machine, client):
    machine.lorelog("connect", client, "--space", "chosen", **REMOTE)
    connected = machine.snapshot()
    assert "Updated" not in machine.lorelog("connect", client)
    assert machine.snapshot() == connected


@every_client
def test_a_dry_run_shows_the_change_and_makes_none(machine, client):
    machine.write(client, *EXISTING[client])
    before = machine.snapshot()
    shown = machine.lorelog("connect", client, "--dry-run", **REMOTE)
    assert f"Would update {machine.paths(client)[0]}" in shown and '"--workspace"' in shown
    assert "lore_secret" not in shown and machine.snapshot() == before
    machine.lorelog("connect", client)
    connected = machine.snapshot()
    assert "Would update" in machine.lorelog("connect", client, "--remove", "--dry-run")
    assert machine.snapshot() == connected


@every_client
def test_the_key_is_in_one_private_file_outside_the_repository(machine, client):
    machine.lorelog("connect", client, **REMOTE)
    [holder] = [path for path, content in machine.snapshot().items() if content and b"lore_secret" in content]
    assert holder == target_file(machine.repository) and not holder.is_relative_to(machine.repository)
    assert holder.stat().st_mode & 0o077 == 0


@every_client
def test_removing_after_an_edit_takes_out_only_lorelogs_entries(machine, client):
    machine.write(client, *EXISTING[client])
    machine.lorelog("connect", client)
    for path in machine.paths(client):
        path.write_text(path.read_text().replace("my-", "edited-"))
    machine.lorelog("connect", client)
    machine.lorelog("connect", client, "--remove")
    expected = [text.replace("my-", "edited-") for text in EXISTING[client]]
    assert [path.read_text() for path in machine.paths(client)] == expected


@pytest.mark.parametrize(
    ("client", "content"),
    [
        ("claude-desktop", b""),
        ("claude-desktop", b'{"mcpServers":{"mine":{"command":"a // b,}"}}}'),
        ("cursor", b"\xef\xbb\xbf" + SERVERS.replace("\n", "\r\n").encode()),
        ("vscode", b"// nothing yet"),
        ("vscode", b'{"servers": { /* none, } */ } // last\n}'),
        ("codex", b'\xef\xbb\xbf# Mine\r\nmodel = "x"'),
        ("codex", b'mcp_servers = { mine = { command = "a" } } # inline\n'),
        ("codex", b'mcp_servers.mine.command = "a"\n[tui]\n'),
    ],
)
def test_a_file_keeps_the_form_it_was_saved_in(machine, client, content):
    path = machine.write(client, content)
    machine.lorelog("connect", client)
    after = path.read_bytes()
    assert any(name.startswith("lorelog") for name in servers(machine, client))
    remaining = iter(after)
    assert all(byte in remaining for byte in content), "connect only inserts"
    assert after.count(b"\r\n") == (after.count(b"\n") if b"\r\n" in content else 0)
    machine.lorelog("connect", client, "--remove")
    assert path.read_bytes() == content


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n"hooks": }', "line 2"),
        (b"{} // why", "a comment or a trailing comma"),
        ("{}".encode("utf-16"), "UTF-8"),
        (b'{"hooks": null}', "line 1 should hold an object"),
        (b"[]", "the top level should be an object"),
        (b'{"hooks": {"PreToolUse": {}}}', '"PreToolUse" should be a list'),
        (b'{"hooks": {}, "hooks": {}}', '"hooks" is given twice'),
    ],
)
def test_a_file_that_cannot_be_merged_is_refused_with_the_cause_and_nothing_changes(machine, content, cause):
    machine.write("claude-code", SERVERS, content)
    before = machine.snapshot()
    message = machine.lorelog("connect", "claude-code", status=1)
    assert "settings.local.json" in message and cause in message
    assert machine.snapshot() == before


def test_the_users_own_server_named_lorelog_is_neither_replaced_nor_removed(machine):
    theirs = '{"mcpServers": {"lorelog": {"url": "http://127.0.0.1:1/mcp"}}}'
    path = machine.write("cursor", theirs)
    assert "of your own" in machine.lorelog("connect", "cursor", status=1)
    machine.lorelog("connect", "cursor", "--remove")
    assert path.read_text() == theirs


def test_what_the_user_wrote_below_lorelogs_table_survives_removal(machine):
    machine.lorelog("connect", "codex")
    path = machine.paths("codex")[0]
    path.write_text(path.read_text() + "\n# Mine\n[tui]\na = 1\n")
    machine.lorelog("connect", "codex", "--remove")
    assert path.read_text().lstrip() == "# Mine\n[tui]\na = 1\n"


def test_a_linked_file_stays_linked_and_keeps_its_mode(machine):
    real = machine.home / "dotfile"
    real.write_text(SERVERS)
    real.chmod(0o640)
    [link, _] = machine.paths("claude-code")
    link.symlink_to(real)
    machine.lorelog("connect", "claude-code")
    assert link.is_symlink() and "lorelog" in real.read_text() and real.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("client", ["claude-code", "claude-desktop"])
def test_two_repositories_share_a_file_and_leave_it_in_any_order(machine, client):
    other = machine.home / machine.repository.name
    other.mkdir()
    before = machine.snapshot()
    machine.lorelog("connect", client)
    machine.lorelog("connect", client, workspace=other)
    assert saved_target(other).space != saved_target(machine.repository).space
    machine.lorelog("connect", client, "--remove")
    remaining = machine.paths(client)[0].read_text()
    assert str(other) in remaining and str(machine.repository) not in remaining
    machine.lorelog("connect", client, "--remove", workspace=other)
    assert machine.snapshot() == before


def test_the_saved_target_lasts_until_the_last_client_leaves(machine):
    machine.lorelog("connect", "cursor", "--space", "chosen", **REMOTE)
    machine.lorelog("connect", "vscode")
    machine.lorelog("connect", "cursor", "--remove")
    assert saved_target(machine.repository) == Target(*REMOTE.values(), "chosen")
    machine.lorelog("connect", "vscode", "--remove")
    assert saved_target(machine.repository) is None


def test_a_saved_key_is_not_carried_over_to_another_server(machine):
    machine.lorelog("connect", "cursor", **REMOTE)
    assert "LORELOG_API_KEY" in machine.lorelog("connect", "cursor", "--url", "http://127.0.0.1:2", status=1)


def test_claude_codes_hooks_run_in_a_shell_with_no_lorelog_on_its_path(machine):
    machine.lorelog("connect", "claude-code")
    hooks = json.loads(machine.paths("claude-code")[1].read_text())["hooks"]
    assert {event: group.get("matcher") for event, [group] in hooks.items()} == {
        "SessionStart": None,
        "UserPromptSubmit": None,
        "PreToolUse": "Read|Edit|Write|MultiEdit|NotebookEdit|Bash",
        "PostToolUse": "Bash",
        "PostToolUseFailure": "Bash",
    }
    [command] = {group["hooks"][0]["command"] for [group] in hooks.values()}
    assert shlex.split(command)[-1] == str(machine.repository)
    done = subprocess.run(command, shell=True, input=b"{}", env=os.environ | {"PATH": "/nowhere"}, timeout=60)
    assert done.returncode == 0


@pytest.mark.parametrize(
    "remote",
    [
        "git@Example.com:team/app.git",
        "ssh://git@example.com:2222/team/app",
        "https://ann:p@ss/word@example.com/team/app.git/",
        "https://example.com/team/app.git?token=secret",
    ],
)
def test_every_clone_of_a_repository_gets_the_same_space(machine, remote):
    machine.git("remote", "add", "origin", remote)
    machine.lorelog("connect", "cursor")
    assert saved_target(machine.repository) == Target("", "", "example.com/team/app")


def test_work_trees_of_a_repository_with_no_remote_share_its_space(machine):
    tree = machine.home / "tree"
    machine.git(
        "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--allow-empty", "-m", "Start"
    )
    machine.git("worktree", "add", str(tree))
    for workspace in (machine.repository, tree):
        machine.lorelog("connect", "cursor", workspace=workspace)
    assert saved_target(tree).space == saved_target(machine.repository).space


def test_a_space_is_printable_and_fits_whatever_the_folder_is_called(machine):
    folder = machine.home / ("a\tb" * 80)
    folder.mkdir()
    machine.lorelog("connect", "cursor", workspace=folder)
    space = saved_target(folder).space
    assert space.startswith("a_b") and space.isprintable() and len(space) == 200


@pytest.mark.parametrize("client", ["claude-code", "codex", "cursor", "gemini"])
def test_capture_is_on_only_while_it_is_asked_for(machine, client):
    def capturing():
        hooks = json.loads(machine.paths(client)[-1].read_text())["hooks"]
        return {
            DIALECTS[client].events[event][0] for event, groups in hooks.items() if "--capture" in str(groups)
        }

    before = machine.snapshot()
    for options in ([], ["--capture"], [], ["--capture"]):
        machine.lorelog("connect", client, *options, **REMOTE)
        assert capturing() == ({"UserPromptSubmit", "Stop"} if options else set())

    machine.lorelog("connect", client, "--remove")
    assert machine.snapshot() == before
    assert "can't work" in machine.lorelog("connect", "vscode", "--capture", status=1, **REMOTE)


def test_cursors_and_vs_codes_hooks_are_listed_flat_and_geminis_wait_in_milliseconds(machine):
    def settings(client):
        machine.lorelog("connect", client)
        return json.loads(machine.paths(client)[-1].read_text())

    cursor, vscode, gemini = map(settings, ("cursor", "vscode", "gemini"))

    [after_a_tool] = cursor["hooks"]["postToolUse"]
    assert (cursor["version"], after_a_tool["matcher"], after_a_tool["timeout"]) == (
        1,
        "Read|Write|Shell",
        10,
    )
    assert [set(hook) for [hook] in vscode["hooks"].values()] == [{"type", "command", "timeout"}] * 3
    assert {group["hooks"][0]["timeout"] for [group] in gemini["hooks"].values()} == {10_000}
