"""The form that creates and edits a memory. When it is refused, it comes back as it was filled in."""

from typing import Any

from lorelog.domain.errors import Conflict, Refusal
from lorelog_api.console.memory_form import BLANK, changes_in, form_of
from lorelog_api.console.page_request import PageRequest, Reply

LINKS = ("supersedes", "contradicts", "distilled_from")
# Of a memory, what its replacement doesn't start with.
OWN = ("content", "title", "links", "metadata")
CHANGED_MEANWHILE = (
    "This memory changed while you were editing it, so nothing was saved. "
    "Look at its history in another tab, or save again to apply your changes over it."
)


async def new(page: PageRequest) -> Reply:
    form = BLANK
    if old := page.query.get("supersedes") or page.query.get("contradicts"):
        form = form_of(await page.peek(memory_id=old)) | dict.fromkeys(OWN, "")
    return page.show("edit.html", form=form | page.asked("kind", *LINKS), memory_id=None)


async def create(page: PageRequest) -> Reply:
    links = {name: page.form[name] for name in LINKS if page.form.get(name)}
    try:
        stored = await page.run("remember", **_typed(page, {"content": ""} | changes_in(page.form)), **links)
    except Refusal as refusal:
        return page.show("edit.html", refusal, form=BLANK | page.form, memory_id=None)
    message = "That was already remembered. Here it is." if stored.duplicate else "Remembered."
    return page.done(page.url("memories", stored.id), message, *stored.notices)


async def edit(page: PageRequest) -> Reply:
    memory = await page.peek()
    form = form_of(memory) | {"version": memory.version, "position": memory.position}
    return page.show("edit.html", form=form, memory_id=page.id)


async def save(page: PageRequest) -> Reply:
    form, back = BLANK | page.form, page.url("memories", page.id)
    try:
        opened = await page.peek(page.number("position"))
        changes = changes_in(form, opened)
        if not changes:
            return page.done(back, "Nothing was changed.")
        if "content" in changes and "\r\n" in opened.content:
            changes["content"] = changes["content"].replace("\n", "\r\n")
        saved = await page.run(
            "update_memory",
            memory_id=page.id,
            expected_version=page.number("version"),
            **_typed(page, changes),
        )
    except Conflict:
        form["version"] = str((await page.peek()).version)
        return page.show("edit.html", Conflict(CHANGED_MEANWHILE), form=form, memory_id=page.id)
    except Refusal as refusal:
        return page.show("edit.html", refusal, form=form, memory_id=page.id)
    return page.done(back, "Saved.", *saved.notices)


def _typed(page: PageRequest, changes: dict[str, Any]) -> dict[str, Any]:
    """What a person types is their own words, as far as a quote has room."""
    quote = changes.get("content", "")[: page.call.settings.limits.text_bytes // 4]
    return changes | ({"user_quote": quote} if quote.strip() else {})
