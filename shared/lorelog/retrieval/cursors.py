"""Opaque page cursors. One works only for the list, order and epoch that it came from."""

import base64
import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from lorelog.domain.chain import framed
from lorelog.domain.errors import Invalid
from lorelog.domain.limits import LATEST
from lorelog.domain.paging import BAD_CURSOR
from lorelog.retrieval.view import View
from lorelog.stores.eventlog.reader import HEAD

_WIDTH = 8
_SEAL = 5


@dataclass(frozen=True, slots=True)
class Cursors:
    view: View
    order: str

    def write(self, *place: int) -> str:
        packed = b"".join(number.to_bytes(_WIDTH, "big", signed=True) for number in place)
        return base64.urlsafe_b64encode(self._seal(packed) + packed).decode().rstrip("=")

    def read(self, cursor: str | None, first: tuple[int, ...]) -> tuple[int, ...]:
        """The place that `write` was given, or `first` when there is no cursor."""
        if not cursor:
            return first
        try:
            raw = base64.urlsafe_b64decode(cursor + "==")
        except ValueError:
            raw = b""
        seal, packed = raw[:_SEAL], raw[_SEAL:]
        if seal != self._seal(packed):
            raise Invalid(BAD_CURSOR)
        return tuple(
            int.from_bytes(packed[start : start + _WIDTH], "big", signed=True)
            for start in range(0, len(packed), _WIDTH)
        )

    def _seal(self, packed: bytes) -> bytes:
        sealed = framed(self.view.epoch, self.order, packed)
        return hashlib.blake2b(sealed, key=self.view.space.secret, digest_size=_SEAL).digest()


def time_of(key: int) -> datetime:
    """The time that a cursor holds as microseconds. The first page's is later than any."""
    return LATEST if key == HEAD else datetime.fromtimestamp(0, UTC) + timedelta(microseconds=key)
