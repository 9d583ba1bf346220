import json
import zipfile
from contextlib import suppress

import pytest

from lorelog.domain.errors import Invalid
from lorelog.domain.limits import Limits
from tests.conversations.chats import say
from tests.fuzz.reading import source_of
from tests.support.agents import Refused
from tests.transfer.files import counts, held, memories, send
from tests.transfer.histories import CLAUDE_MEMORY, chatgpt, claude, claude_code, codex, lines, zipped

CODEX = [("user", "go on", 1), ("assistant", "Sorted.", 2), ("user", "go on", 6)]
HISTORIES = {
    "chatgpt": (
        [chatgpt()],
        [
            ("user", "Why did it crack?", 1),
            ("assistant", "Ask Lucie Rie.", 9),
            ("user", "Cone six, then.", 9),
        ],
    ),
    "claude": (
        [claude()],
        [("user", "My sled sticks.", 1), ("assistant", "Wax it.\n\nTwice.", 2), ("user", "Thanks\ufffd", 4)],
    ),
    "claude-code": (
        claude_code() + '{"type": "user", "message": {"content": "Unseen',
        [
            ("user", "Fix the <b> tag.", 2),
            ("assistant", "Looking.", 3),
            ("user", "And lint.", 6),
            ("user", "Go on.", 9),
            ("assistant", "Done.", 13),
        ],
    ),
    "codex": (codex(paginated=False), CODEX),
    "codex, paginated": (codex(paginated=True), CODEX),
}


async def table(agent):
    return [(m["role"], m["content"], m["occurred_at"]) for m in (await held(agent))["messages"]]


@pytest.mark.parametrize("name", HISTORIES)
async def test_a_history_gives_its_live_turns_once_and_no_forgotten_one(rest, name):
    file, turns = HISTORIES[name]
    expected = [(role, text, f"2026-03-02T12:00:{second:02}Z") for role, text, second in turns]

    report = await send(rest, file)

    assert (report["format"], report["failed"]) == (name.split(",")[0], 0)
    assert await table(rest) == expected
    assert await memories(rest, "content") == (["Fires stoneware."] if name == "chatgpt" else [])
    first, *_ = (await held(rest))["messages"]
    await rest.forget(memory_id=first["id"])
    assert counts(await send(rest, file)).keys() == {"skipped"}
    await rest.forget_thread(thread=first["thread"])
    assert counts(await send(rest, file)).keys() == {"skipped"}
    assert await table(rest) == []


async def test_a_later_export_adds_only_what_is_new_to_the_same_thread(rest):
    await send(rest, [chatgpt("New chat")])
    later = {"conversations": [chatgpt("Renamed", more=True), chatgpt("New chat", "c2")]}

    assert counts(await send(rest, later)) == {"created": 5, "skipped": 4}

    threads = (await rest.list_threads())["results"]
    assert [(each["thread"][:10], each["messages"]) for each in threads] == [
        ("New chat (", 4),
        ("New chat (", 3),
    ]


async def test_a_zip_is_read_split_or_not(rest):
    files = {
        "export/conversations-001.json": [claude()],
        "export/conversations-000.json": [chatgpt(), chatgpt("Private", "c2") | {"is_do_not_remember": True}],
        "memories/12345678.json": CLAUDE_MEMORY,
        "__MACOSX/export/conversations-000.json": "\0",
        "users.json": [{"content": "Unseen"}],
    }

    report = await send(rest, zipped(files))

    assert counts(report) == {"created": 11} and "told not to remember" in str(report["notices"])
    assert (await memories(rest, "thread", "content"))[1:] == [
        ("Work context", "Repairs clocks."),
        ("project 12345678", "Restoring a carriage clock."),
        ("/tastes.md", "Likes brass"),
        ("/tastes.md", "Avoids glue"),
    ]
    assert counts(await send(rest, [CLAUDE_MEMORY])) == {"skipped": 4}


async def test_a_bad_zip_is_refused_by_its_cause_before_any_write(stack, rest):
    good = zipped({"conversations.json": [chatgpt()]}, zipfile.ZIP_STORED)
    async with stack.replica(limits=Limits(import_bytes=50_000)) as (_, url):
        for file, cause in [
            (good[:-30], "damaged or cut off"),
            (good.replace(b"crack", b"track"), "'conversations.json' is damaged"),
            (zipped({"conversations.json": [chatgpt()], "memories.json": "[{"}), "'memories.json'.*cut off"),
            (zipped({"conversations.json": " " * 60_000}), "unpacked content.*LORELOG_MAX_IMPORT_BYTES"),
            (zipped({"conversations.json": "[]"}, zipfile.ZIP_BZIP2), "packed in an unusual way"),
            (zipped({"xl/workbook.xml": ""}), "workbook"),
        ]:
            with pytest.raises(Refused, match=cause):
                await send(rest.but(url=url), file)

    assert await table(rest) == []


async def test_a_malformed_conversation_or_line_is_named_and_the_rest_is_read(rest):
    circle = {"mapping": {"a": {"parent": "b"}, "b": {"parent": "a"}}, "current_node": "a"}

    exported = await send(rest, [circle, {"mapping": 5}, {"chat_messages": [1]}, claude()])
    transcript = await send(rest, codex(paginated=False).replace("\n", "\n{oops\n", 1))

    assert [(each["row"], each["cause"].split()[-1]) for each in exported["errors"]] == [
        (1, "circle."),
        (2, "object."),
        (3, "objects."),
    ]
    assert [each["place"] for each in transcript["errors"]] == ["line 2"]
    assert exported["created"] == transcript["created"] == 3


async def test_a_session_that_was_captured_is_not_imported_on_top(rest):
    [captured] = await say(rest, "Fix the <b> tag.", thread="claude-code s1")
    await rest.forget(memory_id=captured)

    report = await send(rest, claude_code())

    assert counts(report) == {"skipped": 5} and "captured" in report["notices"][0]


def damaged(value):
    """Copies, in each of which one value is of another kind."""
    yield from (None, 5, "x", [[]], {"x": {}})
    for key, member in (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    ):
        for other in damaged(member):
            copy = value.copy()
            copy[key] = other
            yield copy


@pytest.mark.parametrize(
    ("records", "write"),
    [
        (json.loads(json.dumps([chatgpt(), claude(), CLAUDE_MEMORY])), lambda each: json.dumps([each])),
        (
            [json.loads(each) for each in claude_code().splitlines()],
            lambda each: lines({"type": "", "leafUuid": ""}, each),
        ),
        (
            [json.loads(each) for each in codex(paginated=True).splitlines()],
            lambda each: lines({"type": "session_meta"}, each),
        ),
    ],
    ids=["exports", "claude-code", "codex"],
)
def test_a_value_of_the_wrong_kind_anywhere_is_passed_over_or_reported(records, write):
    for file in (write(each) for record in records for each in damaged(record)):
        with suppress(Invalid):
            source = source_of(file.encode())
            assert len(list(source.read())) == source.count
