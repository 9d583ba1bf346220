"""Each memory from a Markdown file makes sense read alone, and nothing in the file is lost unreported."""

import re
from pathlib import Path

import pytest

from tests.transfer.files import counts, held, memories, send

FILES = Path(__file__).with_name("markdown")
ROOT = Path(__file__).parents[2]


async def imported(rest, name, **options):
    assert (await send(rest, (FILES / name).read_bytes(), **options))["errors"] == []
    return (await held(rest))["memories"]


async def test_an_item_keeps_its_lead_in_and_headings_in_what_is_read_and_searched(rest):
    await imported(rest, "lead-in-list.md", kind="directive")

    found = (await rest.search_memories(query="never"))["results"]

    under = "Greenhouse controller > Pump code: **Never do any of these:**\n- "
    assert {hit["content"] for hit in found} == {
        under + "Call `flush_tank()` while the heater is on",
        under + "Raise the pressure limit above 3 bar",
    }
    delivered = (await rest.deliver_context(event="session-start"))["text"]
    assert delivered.count("Never do any") == 2 and delivered.count("Always do these") == 1


@pytest.mark.parametrize(
    "file",
    [
        "## Don't\n\n- Force push to main\n- Skip review",
        "Don't\n=====\n1. Skip review\n2. Force push to main",
        "**Don't**\n\n* Skip review\n* Force push to main",
        "- Don't:\n  - Skip review\n  - Force push to main",
        "DON'T\n\nSkip review.\n\nForce push to main.",
        "Don't do the following.\n\nSkip review.\n\nForce push to main.",
        "| Do | Don't |\n|---|---|\n| Rebase | Force push to main |",
        "> Don't:\n> - Skip review\n> - Force push to main",
        "Don't do these:\n\n### Git\n- Force push to main",
    ],
)
async def test_no_layout_parts_a_rule_from_its_negation(rest, file):
    await send(rest, file)
    [rule] = [each for each in await memories(rest, "content") if "Force push" in each]
    assert "don't" in rule.lower()


async def test_like_bullets_under_other_headings_and_a_heading_alone_are_kept(rest):
    assert [each["content"] for each in await imported(rest, "heading-context.md")] == [
        "Services > Larkspur > Deploying: Runs on port 7101",
        "Services > Larkspur > Deploying: Needs a manual approval",
        "Services > Marigold > Deploying: Runs on port 7202",
        "Services > Marigold > Deploying: Needs a manual approval",
        "Services > Rotate the keys every ninety days",
        "Services > Open questions: Who pays for the staging box?",
    ]


async def test_a_decision_record_is_one_dated_memory_with_its_status(rest):
    [record] = await imported(rest, "adr.md")
    assert (record["title"], record["kind"]) == ("7. Keep seed counts in SQLite", "decision")
    assert (record["status"], record["occurred_at"]) == ("superseded", "2024-03-18T00:00:00Z")
    assert record["content"] == (FILES / "adr.md").read_text().strip()


async def test_a_note_is_one_memory_with_its_properties(rest):
    [note] = await imported(rest, "auto-memory-topic.md")
    assert (note["title"], note["occurred_at"]) == ("Label printer needs a warm-up", "2026-03-04T10:00:00Z")
    assert note["metadata"]["type"] == "feedback"
    assert all(each in note["content"] for each in ("cold start", "blank page", "forty orders", "first run"))


async def test_front_matter_alone_is_a_memory(rest):
    [card] = await imported(rest, "front-matter-only.md")
    assert (card["title"], card["tags"]) == ("Tomato, Black Plum", ["seeds"])
    assert await rest.searched("Hollowmere", metadata={"sown": "2025-03-02"}) == [card["id"]]


async def test_a_rules_glob_is_a_path_trigger(rest):
    await imported(rest, "scoped-rule.mdc", kind="directive")
    editing = [
        await rest.deliver_context(event="pre-edit", path=path) for path in ("db/migrations/1.sql", "a.py")
    ]
    assert ["lower case" in each["text"] for each in editing] == [True, False]


async def test_a_rule_file_needs_no_heading_or_bullet(rest):
    assert counts(await send(rest, "Use tabs, not spaces, in Makefiles.\n\nWrite short commits.")) == {
        "created": 2
    }


@pytest.mark.parametrize(
    "page", ["README.md", "docs/guides/import-and-export.md", "docs/operating/stores.md"]
)
async def test_no_word_of_our_own_manual_is_lost(rest, page):
    text = (ROOT / page).read_text("utf-8")
    assert (await send(rest, text))["failed"] == 0
    assert set(re.findall(r"[^\W\d]+", text)) <= set(
        re.findall(r"[^\W\d]+", " ".join(await memories(rest, "content")))
    )
