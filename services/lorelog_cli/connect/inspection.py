"""Whether a client's settings would start Lorelog for a repository."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lorelog.domain.errors import SetupError
from lorelog_cli.connect.clients import CLIENTS, SettingsFile
from lorelog_cli.connect.document import Document
from lorelog_cli.connect.entries import Hook
from lorelog_cli.connect.files import content_of, decoded, naming


class Finding(NamedTuple):
    ok: bool
    text: str


def client_findings(name: str, root: Path) -> list[Finding]:
    """Empty if the client isn't connected."""
    findings, connected = [], False
    for file in CLIENTS[name](root).files:
        content = None
        try:
            content = content_of(file.path)
            with naming(file.path):
                document = Document(decoded(content), file.syntax)
                connected |= any(entry.command_in(document) for entry in file.entries)
                faults = list(dict.fromkeys(_faults(name, root, file, document)))
        except OSError as error:
            faults = [f"Can't read {file.path}: {error.strerror}."]
        except SetupError as error:
            # A broken file of a client that was never connected is none of Lorelog's business.
            connected |= b"lorelog" in (content or b"")
            faults = [str(error)]
        labels = ", ".join(entry.label for entry in file.entries)
        findings += [Finding(False, f"{name}: {fault}") for fault in faults]
        findings += [] if faults else [Finding(True, f"{name}: {file.path} has the {labels}.")]
    return findings if connected else []


def _faults(name: str, root: Path, file: SettingsFile, document: Document) -> Iterator[str]:
    cure = f"Run `lorelog connect {name}`."
    for entry in file.entries:
        if not (words := entry.command_in(document)):
            yield f"The {entry.label} is missing from {file.path}. {cure}"
            continue
        words = [
            word.replace("${userHome}", str(Path.home())).replace("${workspaceFolder}", str(root))
            for word in words
        ]
        if not shutil.which(words[0]):
            yield f"{file.path} runs {words[0]}, which no longer exists. {cure}"
        if "--workspace" in words[:-1] and (named := words[words.index("--workspace") + 1]) != str(root):
            yield f"{file.path} names another workspace, {named}. {cure}"
        if isinstance(entry, Hook) and document.get(("disableAllHooks",)):
            yield f"{file.path} turns every hook off. Take disableAllHooks out of it."
        if isinstance(entry, Hook) and document.get(("hooksConfig", "enabled")) is False:
            yield f"{file.path} turns every hook off. Take hooksConfig.enabled out of it."
