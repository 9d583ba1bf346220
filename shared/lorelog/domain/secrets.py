"""Notices credentials in what is about to be stored, by their well-known shapes."""

import re
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from lorelog.domain.errors import Invalid
from lorelog_client.wire.accounts import SecretsPolicy

S = TypeVar("S", bound=Struct)

_GAP, _BASE_64 = r"(?:\s|\\[nr])*+", r"[A-Za-z\d+/=]"
# Each is told by its prefix, so that prose, hashes and code pass.
_SHAPES = {
    # Optional header lines, lines of base 64, and a shorter last one. Line ends may be written as escapes.
    "private key": rf"-----BEGIN [A-Z ]{{0,30}}PRIVATE KEY(?: BLOCK)?-----"
    rf"(?:{_GAP}[\w-]{{1,20}}: [^\\\r\n]{{1,200}}+){{0,5}}+"
    rf"(?:{_GAP}{_BASE_64}{{40,}}+)++(?:(?:{_GAP}{_BASE_64}++){{0,2}}+{_GAP}-----END [A-Z ]{{0,40}}-----)?",
    "Lorelog key": r"lore_[\da-f]{48}",
    "AWS access key": r"A[KS]IA[A-Z\d]{16}(?!\w)",
    "GitHub token": r"gh[pousr]_[A-Za-z\d]{36,}+|github_pat_\w{50,}+",
    "GitLab token": r"glpat-[\w.-]{20,}+",
    "Slack token": r"xox[abeprs]-\d[\w-]{20,}+",
    "Stripe key": r"[sr]k_(?:live|test)_[A-Za-z\d]{20,}+",
    "Google API key": r"AIza[\w-]{35}",
    "AI provider's key": r"sk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{32,}+|[A-Za-z\d]{32,}+)",
    "package registry token": r"(?:hf|npm)_[A-Za-z\d]{30,}+|pypi-Ag[\w-]{40,}+",
    "JSON web token": r"(?:(?<![\w-])|(?<=\\[nrt]))eyJ[\w-]{8,2000}+\.eyJ[\w-]{8,}+\.[\w-]{8,}+",
}
_ANY = re.compile("|".join(f"({shape})" for shape in _SHAPES.values()), re.ASCII)
# Far quicker than the whole pattern on the usual text, which has none.
_HINTS: tuple[str, ...] = (
    "PRIVATE KEY",
    "lore_",
    "AKIA",
    "ASIA",
    "ghp_",
    "gho_",
    "ghu_",
    "ghs_",
    "ghr_",
    "github_pat_",
    "glpat-",
    "xox",
)
_HINTS += ("k_live_", "k_test_", "AIza", "sk-", "hf_", "npm_", "pypi-", "eyJ")
# These name what is stored already. Changed or refused, it could no longer be reached.
_REFERENCES = frozenset({"id", "memory_id", "session_id", "supersedes", "contradicts"})


def screen(value: S, policy: SecretsPolicy) -> tuple[S, list[str]]:
    """The value as the policy lets it be stored, and what to tell the caller."""
    whole = msgspec.json.encode(value).decode()
    if not any(hint in whole for hint in _HINTS):
        return value, []
    found: dict[str, str] = {}
    masked = cast(S, _masked(value, "", found))
    places = "; ".join(
        f"`{field}` holds what looks like a credential ({kind})" for field, kind in found.items()
    )
    if not found:
        return value, []
    if policy == "refuse":
        raise Invalid(f"{places}, and this account refuses those. Say where it is kept instead.")
    if policy == "mask":
        return masked, [f"{places}. It was masked before storing."]
    return value, [
        f"{places}. It was stored as given: if it is real, forget this and replace the credential."
    ]


def _masked(value: Any, field: str, found: dict[str, str]) -> Any:
    """`field` is always one of our own names, so a message never repeats the caller's text."""

    def mask(match: re.Match[str]) -> str:
        kind = list(_SHAPES)[(match.lastindex or 1) - 1]
        if kind != "private key" and _inside_a_word(match):
            return match[0]
        found.setdefault(field, kind)
        return f"[masked {kind}]"

    match value:
        case str() if any(hint in value for hint in _HINTS):
            return _ANY.sub(mask, value)
        case list():
            return [_masked(item, field, found) for item in value]
        case dict():
            return {_masked(key, field, found): _masked(item, field, found) for key, item in value.items()}
        case Struct():
            changes = {
                name: new
                for name, old in asdict(value).items()
                if old and name not in _REFERENCES and (new := _masked(old, name, found)) is not old
            }
            return replace(value, **changes) if changes else value
    return value


def _inside_a_word(match: re.Match[str]) -> bool:
    """As in "task-…" or a run of base 64. A written escape such as \\n ends a word."""
    before = match.string[max(0, match.start() - 2) : match.start()]
    return before[-1:].isascii() and before[-1:].isalnum() and not before.startswith("\\")
