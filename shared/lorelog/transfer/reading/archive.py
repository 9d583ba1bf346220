"""The files that matter in a zip of ChatGPT's or Claude's. None is unpacked to disk."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, cast

from lorelog.domain.errors import Invalid, Refusal, TooLarge
from lorelog.domain.limits import MIB, Limits

_WANTED = re.compile(r"(?!__MACOSX/)(?:.*/)?(?:conversations(?:[-_]\d+)?|memories|memories/[^/.]+)\.json")
# The other methods' decoders give back all that a piece unpacks to, however much that is.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# About 80,000 files.
MAX_DIRECTORY_BYTES = 8 * MIB
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)


def is_zip(file: IO[bytes]) -> bool:
    file.seek(0)
    return file.read(4) == b"PK\x03\x04"


class Archive:
    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        try:
            self._zip = zipfile.ZipFile(cast(IO[bytes], _Bounded(file)))
        except _DAMAGE:
            raise Invalid(
                "The file is a zip that is damaged or cut off. Download it again. Is it a workbook? Save it as CSV."
            ) from None
        wanted = [each for each in self._zip.infolist() if _WANTED.fullmatch(each.filename)]
        if not wanted:
            raise Invalid(
                "The file is a workbook, or a zip with no conversations.json or memories.json in it. "
                "Save it as CSV, or unpack it."
            )
        # No more is unpacked of a file than the size that it declares.
        limits.check("import_bytes", "the zip's unpacked content", sum(each.file_size for each in wanted))
        self.members = sorted(wanted, key=lambda each: each.filename)

    @contextmanager
    def open(self, member: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
        """Whatever goes wrong while it is read is told with its name."""
        name = repr(member.filename[-100:])
        if member.flag_bits & 1 or member.compress_type not in _METHODS:
            raise Invalid(
                f"In the zip, {name} is encrypted or packed in an unusual way. Unpack it, and send that."
            )
        try:
            with self._zip.open(member) as file:
                yield file
        except Refusal as refusal:
            raise type(refusal)(f"In the zip, {name}: {refusal}") from None
        except _DAMAGE:
            raise Invalid(f"In the zip, {name} is damaged. Download it again.") from None


class _Bounded:
    """`zipfile` reads the whole directory in one go, and makes an object of each entry."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def read(self, size: int = -1) -> bytes:
        if size > MAX_DIRECTORY_BYTES:
            raise TooLarge("The zip lists too many files. Unpack it, and send its conversations.json.")
        return self._file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)
