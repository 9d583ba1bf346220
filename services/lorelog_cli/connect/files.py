"""Reading and replacing a file that belongs to the user."""

import codecs
import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lorelog.domain.errors import SetupError


def content_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def decoded(content: bytes | None) -> str:
    """Without the byte order mark and Windows line ends, which `encoded` puts back."""
    content = content or b""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise ValueError("it is not saved as UTF-8")
    return text.replace("\r\n", "\n") if _is_crlf(content) else text


def encoded(text: str, like: bytes | None) -> bytes:
    like = like or b""
    text = text.replace("\n", "\r\n") if _is_crlf(like) else text
    return text.encode("utf-8-sig" if like.startswith(codecs.BOM_UTF8) else "utf-8")


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Turns a fault in the file's content into a message that names the file."""
    try:
        yield
    except (ValueError, RecursionError) as error:
        raise SetupError(f"Can't use {path}: {error}. Fix that, and run the command again.") from None


def replace_content(path: Path, content: bytes) -> None:
    """In one step, and through a link. A file keeps its mode and owner; a new one is private."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            with suppress(FileNotFoundError):
                old = path.stat()
                with suppress(PermissionError):
                    os.fchown(descriptor, old.st_uid, old.st_gid)
                os.fchmod(descriptor, stat.S_IMODE(old.st_mode))
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _is_crlf(content: bytes) -> bool:
    return 0 < content.count(b"\n") == content.count(b"\r\n")
