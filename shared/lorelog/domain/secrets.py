"""Holds what is about to be stored to the tenant's policy on credentials."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from lorelog.domain.errors import Invalid
from lorelog.domain.secret_patterns import Secret, echoes_of, find_secrets, masked, with_echoes
from lorelog.domain.values import SecretsPolicy, Stored

S = TypeVar("S", bound=Struct)
# Takes a text, the field that it is in, and its key there if the field is a mapping.
Rewrite = Callable[[str, str, str], str]

# These name what is stored already. Changed or refused, it could no longer be reached.
_REFERENCES = frozenset({"memory_id", "session_id", "supersedes", "contradicts"})
# Other fields have a greatest length, of at least `_MIN_ROOM`. One taken past it could not be read back.
_UNBOUNDED = frozenset(
    {"content", "user_quote", "metadata", "key_takeaways", "pattern", "cause", "solution"}
    | {"description", "progress", "summary", "error", "reason"}
)
_MIN_ROOM = 100


def screen(value: S, policy: SecretsPolicy, clean: str | None = None) -> tuple[S, list[str]]:
    """The value as the policy lets it be stored, and what to tell the caller. `clean` is a `content` known to pass."""
    kinds: dict[str, str] = {}
    echoes: dict[str, str] = {}

    def look(text: str, field: str, key: str) -> str:
        if (field, text) != ("content", clean) and (secrets := _secrets_in(text, field, key)):
            kinds.setdefault(field, secrets[0].kind)
            echoes.update(echoes_of(text, secrets))
        return text

    def mask(text: str, field: str, key: str) -> str:
        secrets = with_echoes(text, _secrets_in(text, field, key), echoes)
        labelled = masked(text, secrets)
        fits = field in _UNBOUNDED or len(labelled) <= max(len(text), _MIN_ROOM)
        if secrets and field == "content" and (held := _json_object(text)) and not _json_object(labelled):
            # A program will parse it again, so its quotes and escapes must survive.
            with suppress(RecursionError):
                return json.dumps(_rewritten(held, mask, field), ensure_ascii=False)
        return labelled if fits else masked(text, secrets, labelled=False)

    _rewritten(value, look)
    if not kinds:
        return value, []
    # A field is always one of our own names, so a message never repeats the caller's text.
    places = "; ".join(
        f"`{field}` holds what looks like a credential ({kind})" for field, kind in kinds.items()
    )
    if policy == "refuse":
        raise Invalid(f"{places}, and this account refuses those. Say where it is kept instead.")
    if policy == "mask":
        return cast(S, _rewritten(value, mask)), [f"{places}. It was masked before storing."]
    return value, [
        f"{places}. It was stored as given: if it is real, forget this and replace the credential."
    ]


def _json_object(text: str) -> dict[str, Any] | None:
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError):
        return None


def _secrets_in(text: str, field: str, key: str) -> list[Secret]:
    # In {"password": "…"} only the key tells.
    if key and any(secret.start == len(key) + 3 for secret in find_secrets(f'{key}: "{text[:500]}"')):
        return [Secret(0, len(text), "password" if "pass" in key.lower() else "secret")]
    return find_secrets(text, command=field == "command")


def _rewritten(value: Any, rewrite: Rewrite, field: str = "", key: str = "") -> Any:
    match value:
        case str():
            return rewrite(value, field, key)
        case int() if key:
            return value if (text := rewrite(str(value), field, key)) == str(value) else text
        case list():
            return [_rewritten(item, rewrite, field, key) for item in value]
        case dict():
            entries: dict[str, Any] = {}
            for place, (name, item) in enumerate(value.items()):
                new = rewrite(name, field, "")
                # Two keys may be masked alike, and neither value may be lost.
                taken = new != name and (new in entries or new in value)
                entries[f"{new} {place + 1}" if taken else new] = _rewritten(
                    item, rewrite, field, name[-100:]
                )
            return entries
        case Struct():
            kept = _REFERENCES | {"id"} if isinstance(value, Stored) else _REFERENCES
            changes = {
                name: new
                for name, old in asdict(value).items()
                if old and name not in kept and (new := _rewritten(old, rewrite, name)) != old
            }
            return replace(value, **changes) if changes else value
    return value
