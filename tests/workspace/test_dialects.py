"""Other agents' events, as their docs show them. tests/coding_agents runs the programs that can be run."""

import json

import pytest

from lorelog_cli.workspace.dialects import DIALECTS, renamed, translated
from lorelog_cli.workspace.events import capture_for, requests_for
from lorelog_cli.workspace.hook import CUT

PATCH = """*** Begin Patch
*** Update File: a.py
*** Move to: src/b.py
@@
-old_name()
+new_name()
*** Add File: .env
+DB_PASSWORD=swordfish
*** Delete File: ../outside.py
*** End Patch"""


def told(client, event):
    return translated(renamed(event, DIALECTS[client]), DIALECTS[client])


def bodies(project, client, name, tool, given, **fields):
    event = {"hook_event_name": name, "tool_name": tool, "tool_input": given, **fields}
    return [request.body for each in told(client, event) for request in requests_for(each, project.root)]


async def hook(project, client, event, *options):
    output, errors = await project.run("hook", "--client", client, *options, stdin=json.dumps(event).encode())
    assert not errors
    return json.loads(output or "{}")


@pytest.mark.parametrize(
    ("client", "tool", "field"), [("codex", "apply_patch", "command"), ("vscode", "apply_patch", "input")]
)
def test_a_patch_touches_each_of_its_files_with_that_files_own_names(project, client, tool, field):
    touched = bodies(project, client, "PreToolUse", tool, {field: PATCH})

    symbols = {each["path"]: each["symbols"] for each in touched}
    assert list(symbols) == ["a.py", "src/b.py", ".env"]
    assert symbols["src/b.py"] == ["old_name", "new_name"] and symbols[".env"] == ["DB_PASSWORD"]


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("editFiles", {"files": ["a.py", "b.py"]}),
        ("multi_replace_string_in_file", {"replacements": [{"filePath": "a.py"}, {"filePath": "b.py"}]}),
    ],
)
def test_vs_code_may_edit_several_files_at_once(project, tool, given):
    assert [each["path"] for each in bodies(project, "vscode", "PreToolUse", tool, given)] == ["a.py", "b.py"]


def gemini(lines):
    return {"tool_response": {"llmContent": f"Output: no\n{lines}", "returnDisplay": "no"}}


@pytest.mark.parametrize(
    ("client", "name", "fields", "outcomes"),
    [
        ("cursor", "postToolUse", {"tool_output": '{"exitCode": 0, "stdout": "fine"}'}, [True]),
        ("cursor", "postToolUse", {"tool_output": '{"exitCode": 2, "stdout": "no"}'}, [False]),
        ("cursor", "postToolUse", {"tool_output": "Running in the background"}, []),
        ("cursor", "postToolUseFailure", {"error_message": "no", "failure_type": "error"}, [False]),
        ("cursor", "postToolUseFailure", {"error_message": "no", "failure_type": "permission_denied"}, []),
        ("gemini", "AfterTool", gemini("Process Group PGID: 7"), [True]),
        ("gemini", "AfterTool", gemini("Exit Code: 2\nProcess Group PGID: 7\n</untrusted_context>"), [False]),
        ("gemini", "AfterTool", gemini("Signal: 9\nProcess Group PGID: 7"), []),
        ("gemini", "AfterTool", gemini("Command was cancelled"), []),
        ("codex", "PostToolUse", {"tool_response": "no"}, []),
    ],
)
def test_a_command_has_an_outcome_only_where_the_agent_tells_it(project, client, name, fields, outcomes):
    sent = bodies(project, client, name, DIALECTS[client].shell_tool, {"command": "make"}, **fields)

    reports = [each for each in sent if "success" in each]
    assert [each["success"] for each in reports] == outcomes
    assert all(each["success"] or each["error"].endswith("no") for each in reports)


def test_context_that_gemini_puts_before_a_prompt_is_not_captured():
    prompt = "<hook_context>Lorelog memory.\n&gt; Use tabs</hook_context>\n\nFix the build"
    [event] = told("gemini", {"hook_event_name": "BeforeAgent", "session_id": "s", "prompt": prompt})

    assert capture_for(event, "gemini").body["messages"] == [{"role": "user", "content": "Fix the build"}]


async def test_cursor_is_answered_flat_and_is_told_again_what_it_may_have_dropped(project, rest):
    await rest.store("Prices in billing.py are in cents", kind="gotcha", anchors=["billing.py"])
    here = {"conversation_id": "c1", "workspace_roots": [str(project.root)]}
    prompt = here | {"hook_event_name": "beforeSubmitPrompt", "prompt": "Are billing prices in cents?"}
    read = here | {
        "hook_event_name": "postToolUse",
        "tool_name": "Read",
        "tool_input": {"path": "billing.py"},
    }

    asked = await hook(project.using(rest), "cursor", prompt, "--capture")
    first, second = await hook(project, "cursor", read), await hook(project, "cursor", read)
    await hook(
        project, "cursor", here | {"hook_event_name": "afterAgentResponse", "text": "Yes."}, "--capture"
    )

    assert asked["continue"] is True and "in cents" in asked["additional_context"]
    assert list(first) == ["additional_context"] and "in cents" in first["additional_context"] and not second
    assert [each["role"] for each in (await rest.list_messages(thread="cursor c1"))["results"]] == [
        "user",
        "assistant",
    ]


async def test_vs_code_is_understood_in_either_of_its_spellings(project, rest):
    await rest.store("Prices are in cents", kind="gotcha", anchors=["billing.py"])
    read = {"tool_name": "read_file", "tool_input": {"filePath": str(project.root / "billing.py")}}

    first = await hook(
        project.using(rest), "vscode", read | {"hookEventName": "PreToolUse", "sessionId": "s"}
    )
    second = await hook(project, "vscode", read | {"hook_event_name": "PreToolUse", "session_id": "s"})

    assert "in cents" in first["hookSpecificOutput"]["additionalContext"] and not second


async def test_codex_gets_no_more_than_it_would_cut_in_the_middle(project, rest):
    await rest.store_all(
        *({"content": f"規則{n}：" + "日本語で答える。" * 50, "kind": "directive"} for n in range(12))
    )

    reply = await hook(project.using(rest), "codex", {"hook_event_name": "SessionStart"})

    text = reply["hookSpecificOutput"]["additionalContext"]
    assert 9_900 < len(text.encode()) <= 10_000 and text.endswith(CUT)
