"""Holds each raw row to the rules that any write is held to."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, timedelta
from itertools import chain
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from lorelog.app.arguments import parse
from lorelog.app.arguments.coercion import mend
from lorelog.app.arguments.shapes import Shape, shape_of
from lorelog.app.call import Call
from lorelog.auth.keys import check_name
from lorelog.auth.space_names import space_name
from lorelog.conversations.checking import masked
from lorelog.domain import fields
from lorelog.domain.errors import Forbidden, Invalid, Refusal
from lorelog.domain.limits import Limits
from lorelog.domain.provenance import imported
from lorelog.domain.secrets import screen
from lorelog.domain.state import PUBLIC_ID
from lorelog.runtime.ids import new_id
from lorelog.transfer.reading import entities
from lorelog.transfer.reading.names import is_mem0, under_our_names
from lorelog.transfer.reading.raw import Raw, Remarks, field_name
from lorelog.transfer.reading.times import Times
from lorelog.transfer.rows import (
    BadRow,
    InsightRow,
    Item,
    MemoryBody,
    MemoryRow,
    MessageRow,
    NoteRow,
    Origin,
    Place,
    Row,
    SessionRow,
)
from lorelog_client.wire.transfer import ImportData

S = TypeVar("S", bound=Struct)
_OTHER_ROWS: dict[str, type[MessageRow | NoteRow | InsightRow | SessionRow]] = {
    "message": MessageRow,
    "note": NoteRow,
    "insight": InsightRow,
    "session": SessionRow,
}
# No route could reach a memory with one of these ids, since /v1/memories/ has routes of these names.
_RESERVED_IDS = ("batch",)
# A spreadsheet saves true and false in its own language, and people type yes and no in theirs.
_TRUE = (
    "WAHR VRAI VERDADERO VERDADEIRO VERO WAAR SANT SAND SANN TOSI PRAWDA PRAVDA IGAZ DOĞRU ADEVĂRAT ИСТИНА "
    "ІСТИНА ΑΛΗΘΕΣ ΑΛΗΘΈΣ T Y JA OUI SÍ SÌ SI SIM TAK ANO EVET ДА"
)
_FALSE = (
    "FALSCH FAUX FALSO ONWAAR FALSKT FALSK USANN EPÄTOSI FAŁSZ NEPRAVDA HAMIS YANLIŞ FALS ЛОЖЬ "
    "ХИБНІСТЬ ΨΕΥΔΕΣ ΨΕΥΔΈΣ F N NEIN NON NEE NEJ NEI NÃO NIE NE HAYIR НЕТ"
)
_BOOLEANS = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(_FALSE.split(), False)


@dataclass(frozen=True, kw_only=True)
class Checker:
    call: Call
    options: ImportData
    times: Times
    remarks: Remarks

    @property
    def _limits(self) -> Limits:
        return self.call.settings.limits

    def check(self, raw: Raw) -> Row | BadRow:
        if isinstance(raw.values, Invalid):
            return BadRow(raw.place, None, str(raw.values))
        try:
            values, extra = dict(raw.values), dict[str, Any]()
            if raw.type == "memory":
                values, extra = under_our_names(values, self.remarks, self.options)
                values = self._expiry(raw.values) | values
            named = values.pop("space", None)
            # An export must come back as it was.
            if isinstance(named, str) and not (self.remarks.is_export or self.options.one_space):
                named = named.strip() and space_name(named)
            space = self._space(named)
            item: Item = (
                self._memory(values, extra)
                if raw.type == "memory"
                else self._parse(_OTHER_ROWS[raw.type], values)
            )
            if item.id is not None and (not PUBLIC_ID.fullmatch(item.id) or item.id in _RESERVED_IDS):
                raise Invalid(
                    "`id` must be 1 to 64 letters, digits, `_` and `-`, and not batch. "
                    "Leave it out to be given one."
                )
        except Refusal as refusal:
            return _bad_row(raw.place, raw.values, str(refusal))
        home = space if named in (None, "") else str(named)
        return Row(raw.place, space, home, item, len(str(raw.values)))

    def _expiry(self, values: dict[str, Any]) -> dict[str, Any]:
        """Another product's, in our fields."""
        name = "valid_to" if self.remarks.format == entities.FORMAT else "expiration_date"
        metadata = values.get("metadata")
        said = chain(values.items(), metadata.items() if isinstance(metadata, dict) else ())
        end = next((value for key, value in said if value and field_name(key) == name), None)
        if end is None or not (name == "valid_to" or is_mem0(values)):
            return {}
        # As mem0 has it: a date lasts through that day in UTC, and one that can't be read never comes.
        with suppress(Invalid, OverflowError):
            grace = timedelta(days=1 if isinstance(end, str) and ":" not in end else 0)
            at = replace(self.times, zone=UTC).read(name, end) + grace
            if at > self.call.clock():
                return {"expires_at": at.isoformat()}
            self.remarks.note("Some memories had expired, and are archived.")
            return {"status": "archived"}
        self.remarks.note(f"Some memories will not expire: their `{name}` can't be read as a time.")
        return {}

    def _space(self, named: object) -> str:
        if self.options.one_space or named in (None, ""):
            return self.call.space
        if isinstance(named, bool) or not isinstance(named, str | int):
            raise Invalid("Its space must be a string.")
        check_name("space", str(named))
        if self.call.key.space not in (None, str(named)):
            raise Forbidden(
                "It belongs to another space than the one this key is bound to. Set `one_space` to store it here."
            )
        if str(named) != self.call.space:
            self.remarks.note(
                "Rows went to the spaces that they name. `one_space` would keep them all in this one."
            )
        return str(named)

    def _memory(self, values: dict[str, Any], extra: dict[str, Any]) -> MemoryRow:
        origin = self._parse(
            Origin, {name: values.pop(name) for name in Origin.__struct_fields__ if name in values}
        )
        if extra:
            values["metadata"] = _merged(values.get("metadata") or {}, extra, self._limits)
        given = fields.requested(asdict(self._parse(MemoryBody, values)))
        reviewer = self.call.author.reviewer
        if given.get("provenance") == "human" and not reviewer:
            given["provenance"] = "user-stated" if given.get("user_quote") else "agent"
            self.remarks.note(
                "`provenance` human was dropped: only an admin key keeps it, and never over MCP."
            )
        new, notices = fields.create(origin.id or new_id("mem"), self._with_options(given), reviewer=reviewer)
        self._note(notices)
        return MemoryRow(given, imported(new, given), origin, self.options.tags)

    def _with_options(self, given: dict[str, Any]) -> dict[str, Any]:
        """For a new memory alone: they must not replace what a known one has."""
        filled = dict(given)
        if self.options.kind:
            filled.setdefault("kind", self.options.kind)
        if self.options.tags:
            filled["tags"] = fields.clean_tags(given.get("tags", []) + self.options.tags)
            self._limits.check("tags", "tags", len(filled["tags"]))
        return filled

    def _parse(self, kind: type[S], values: dict[str, Any]) -> S:
        shapes = shape_of(kind).fields
        mended = {
            name: self._mended(name, shapes[name], value) if name in shapes else value
            for name, value in values.items()
        }
        parsed = parse(kind, mended, self._limits, coerce=False)
        # Before the row is compared with what is stored, so that a masked one is known the next time.
        screened, notices = masked(parsed) if kind is MessageRow else screen(parsed, self.call.key.secrets)
        self._note(notices)
        return screened

    def _note(self, notices: list[str]) -> None:
        for notice in notices:
            self.remarks.note(f"In some rows: {notice}")

    def _mended(self, name: str, shape: Shape, value: Any) -> Any:
        """Text is left as it is: in a file, "null" or "none" may well be what someone wrote."""
        if value is None or (isinstance(value, str) and not shape.required and not value.strip()):
            return None
        match shape.kind, value:
            case "time", _:
                return self.times.read(name, value).isoformat()
            case "number", str():
                return _number(value)
            case "choice" | "integer" | "boolean", str() | float():
                value = re.sub(r"\.0?$", "", unicodedata.normalize("NFKC", str(value)).strip())
                if shape.kind == "boolean":
                    value = _BOOLEANS.get(value.upper(), value)
            case "array", str() if name == "tags" and not value.lstrip().startswith("["):
                value = value.replace(";", ",")
        return mend(shape, value, name, self._limits)


def _bad_row(place: Place, values: dict[str, Any], cause: str) -> BadRow:
    public_id = values.get("id")
    return BadRow(
        place, public_id if isinstance(public_id, str) and PUBLIC_ID.fullmatch(public_id) else None, cause
    )


def _number(text: str) -> float | str:
    """Weights and confidences are at most 1, so a comma in one can't be for thousands."""
    plain = unicodedata.normalize("NFKC", text).strip().replace(",", ".")
    with suppress(ValueError):
        return float(plain[:-1]) / 100 if plain.endswith("%") else float(plain)
    return text


def _merged(metadata: object, extra: dict[str, Any], limits: Limits) -> object:
    own = mend(Shape(kind="json"), metadata, "metadata", limits)
    if not isinstance(own, dict):
        return own
    if clash := next((name for name in extra if own.get(name, extra[name]) != extra[name]), None):
        raise Invalid(f"{clash[:60]!r} has one value in the row and another in its `metadata`. Rename one.")
    return own | extra
