"""The files that a tool's input names, each with the text that is put in it or taken out."""

import re
from collections import defaultdict
from pathlib import Path

# Each costs a request, and the hook has two seconds.
MAX_FILES = 16
_PATHS = ("file_path", "filePath", "notebook_path", "path")
_TEXTS = ("new_string", "newString", "content", "new_source", "newCode", "code", "old_string", "oldString")
_PATCHED = re.compile(r"^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$", re.MULTILINE)


def edits_in(given: object, folder: Path) -> dict[Path, list[str]]:
    if not isinstance(given, dict):
        return {}
    edits: dict[str, list[str]] = defaultdict(list)
    for edit in (given, *_list(given, "edits"), *_list(given, "replacements")):
        for path in (_strings(edit, _PATHS) or _strings(given, _PATHS))[:1]:
            edits[path] += _strings(edit, _TEXTS)
    for file in _list(given, "files"):
        edits.setdefault(str(file), [])
    for patch in _strings(given, ("command", "input")):
        _, *parts = _PATCHED.split(patch)
        for path, lines in zip(parts[::2], parts[1::2], strict=True):
            # Without the mark that starts each line, so that a line reads as it does in its file.
            edits[path.strip()].append(re.sub(r"(?m)^[-+ ]", "", lines))
    named = [(path, texts) for path, texts in edits.items() if "\0" not in path][:MAX_FILES]
    return {
        Path(path).expanduser() if path.startswith("~/") else folder / path: texts for path, texts in named
    }


def _strings(fields: object, names: tuple[str, ...]) -> list[str]:
    values = map(fields.get, names) if isinstance(fields, dict) else ()
    return [value for value in values if value and isinstance(value, str)]


def _list(fields: dict[str, object], name: str) -> list[object]:
    return value if isinstance(value := fields.get(name), list) else []
