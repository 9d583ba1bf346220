"""Stored text as a model is shown it. It can't pose as the frame around it."""

import re

from lorelog.domain.controls import escape_controls

# Clients wrap injected context in such a tag, which stored text must not be able to close.
_CLIENT_TAG = re.compile(r"<(?=/?\s*system[-_])", re.IGNORECASE)


def quoted(text: str) -> str:
    return " > " + "\n  > ".join(escape_controls(text).splitlines())


def flat(text: str) -> str:
    return escape_controls(" ".join(text.split())).replace("[", "(").replace("]", ")")


def without_client_tags(text: str) -> str:
    return _CLIENT_TAG.sub("‹", text)


def size_of(line: str) -> int:
    return len(line.encode()) + 1
