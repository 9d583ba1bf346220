"""Anthropic's memory tool. Each of the model's files is a note, named by its path."""

import asyncio
import posixpath

from anthropic.lib.tools import (
    BetaAbstractMemoryTool,
    BetaAsyncBuiltinFunctionTool,
    BetaFunctionToolResultType,
    ToolError,
)
from anthropic.types.beta import (
    BetaMemoryTool20250818CreateCommand,
    BetaMemoryTool20250818DeleteCommand,
    BetaMemoryTool20250818InsertCommand,
    BetaMemoryTool20250818Param,
    BetaMemoryTool20250818RenameCommand,
    BetaMemoryTool20250818StrReplaceCommand,
    BetaMemoryTool20250818ViewCommand,
)

from lorelog_client import Client
from lorelog_client.adapters._outages import RETRIES, SECONDS, logger
from lorelog_client.errors import LorelogError, NotFound
from lorelog_client.wire.notes import NoteSummary

ROOT = "/memories"
# A note can't be blank, so a blank file ends with this invisible character.
_FILLER = "\u2060"


class LorelogMemoryTool(BetaAbstractMemoryTool):
    def __init__(self, memory: Client) -> None:
        super().__init__()
        self._memory = memory.with_options(timeout=SECONDS, retries=RETRIES)

    def call(self, input: object) -> BetaFunctionToolResultType:
        """The runner gives the model a `ToolError` as a failed result, and goes on."""
        try:
            return super().call(input)
        except LorelogError as error:
            logger.error("The memory tool failed: %s", error)
            raise ToolError(f"Memory failed, so don't count on this having been done. {error}") from error

    def view(self, command: BetaMemoryTool20250818ViewCommand) -> str:
        path = _checked(command.path)
        text = self._text_of(path)
        if text is None:
            notes = self._existing(path) if path != ROOT else self._notes_at(path)
            listed = [f"{note.bytes}B\t{note.name}" for note in notes]
            return "\n".join([f"Files in {path}: {len(listed)}", *listed])
        first, last = command.view_range if len(command.view_range or []) == 2 else (1, -1)  # type: ignore[misc]
        lines = [f"{number:>6}\t{line}" for number, line in enumerate(text.split("\n"), 1)]
        return "\n".join([f"{path}, by line:", *lines[max(first, 1) - 1 : None if last == -1 else last]])

    def create(self, command: BetaMemoryTool20250818CreateCommand) -> str:
        return self._save(self._free(command.path), command.file_text)

    def str_replace(self, command: BetaMemoryTool20250818StrReplaceCommand) -> str:
        path, text = self._file(command.path)
        if (count := text.count(command.old_str)) != 1:
            raise ToolError(f"Nothing was replaced: `old_str` must occur once in {path}, not {count} times.")
        return self._save(path, text.replace(command.old_str, command.new_str))

    def insert(self, command: BetaMemoryTool20250818InsertCommand) -> str:
        path, text = self._file(command.path)
        lines = text.removesuffix("\n").split("\n") if text else []
        if not 0 <= command.insert_line <= len(lines):
            raise ToolError(f"`insert_line` must be from 0 to {len(lines)}, the lines of {path}.")
        lines.insert(command.insert_line, command.insert_text.rstrip("\n"))
        return self._save(path, "\n".join(lines).removesuffix("\n") + "\n")

    def delete(self, command: BetaMemoryTool20250818DeleteCommand) -> str:
        if (path := _checked(command.path)) == ROOT:
            raise ToolError(f"{ROOT} itself can't be deleted.")
        self._forget(self._existing(path))
        return f"Deleted {path}."

    def rename(self, command: BetaMemoryTool20250818RenameCommand) -> str:
        old, new = _checked(command.old_path), self._free(command.new_path)
        if _is_within(new, old):
            raise ToolError(f"{old} can't be moved into itself.")
        notes = self._existing(old)
        # Copied first, so that a failure halfway loses nothing.
        for note in notes:
            self._save(new + note.name.removeprefix(old), self._file(note.name)[1])
        self._forget(notes)
        return f"Renamed {old} to {new}."

    def clear_all_memory(self) -> str:
        self._forget(self._notes_at(ROOT))
        return f"Deleted all of {ROOT}."

    def _text_of(self, path: str) -> str | None:
        try:
            text = self._memory.get_note(name=path).content
        except NotFound:
            return None
        return text if text.removesuffix(_FILLER).strip() else text.removesuffix(_FILLER)

    def _file(self, given: str) -> tuple[str, str]:
        if (text := self._text_of(path := _checked(given))) is None:
            raise ToolError(f"There is no file {path}.")
        return path, text

    def _save(self, path: str, text: str) -> str:
        saved = self._memory.save_note(name=path, content=text if text.strip() else text + _FILLER)
        return " ".join([f"Saved {saved.name}.", *saved.notices])

    def _forget(self, notes: list[NoteSummary]) -> None:
        for note in notes:
            self._memory.forget(memory_id=note.id)

    def _notes_at(self, path: str) -> list[NoteSummary]:
        """The file, or all that is in the folder."""
        notes = []
        for page in self._memory.pages(self._memory.my_notes):
            if page.degraded:
                raise LorelogError(f"The list of files is behind: {page.degraded[0]}")
            notes += [note for note in page.results if not note.session_id and _is_within(note.name, path)]
        return sorted(notes, key=lambda note: note.name)

    def _existing(self, path: str) -> list[NoteSummary]:
        if not (notes := self._notes_at(path)):
            raise ToolError(f"{path} does not exist.")
        return notes

    def _free(self, given: str) -> str:
        path = _checked(given)
        for note in self._notes_at(ROOT):
            if _is_within(note.name, path) or _is_within(path, note.name):
                raise ToolError(f"{note.name} exists already. Edit it, delete it, or choose another path.")
        if path == ROOT:
            raise ToolError(f"{ROOT} is a folder. Choose a path inside it.")
        return path


class AsyncLorelogMemoryTool(BetaAsyncBuiltinFunctionTool):
    """The same tool for `AsyncAnthropic`. It works in a thread, and so takes the client that blocks."""

    def __init__(self, memory: Client) -> None:
        self._tool = LorelogMemoryTool(memory)

    def to_dict(self) -> BetaMemoryTool20250818Param:
        return self._tool.to_dict()

    async def call(self, input: object) -> BetaFunctionToolResultType:
        return await asyncio.to_thread(self._tool.call, input)


def _checked(given: str) -> str:
    """The space's other notes are not the model's files."""
    if not _is_within(path := posixpath.normpath(given), ROOT):
        raise ToolError(f"A path must be inside {ROOT}, and {given} is not.")
    return path


def _is_within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder}/")
