"""Where an operation is served, and where its fields go."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import UNSET

from lorelog_client.errors import Invalid

HttpMethod = Literal["GET", "POST", "PATCH", "DELETE"]
_PATH_PARAMETER = re.compile(r"\{(\w+)\}")
_ID = re.compile(r"[\w-]+", re.ASCII)


@dataclass(frozen=True)
class Route:
    method: HttpMethod
    path: str
    request: Callable[..., object]
    reply: type[Any]
    # Whether sending it twice has the effect of sending it once.
    repeatable: bool = True

    def split(self, fields: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
        """The path with its ids filled in, and the other fields."""
        rest = {name: value for name, value in fields.items() if value is not UNSET}
        return _PATH_PARAMETER.sub(lambda match: _segment(match[1], rest.pop(match[1])), self.path), rest


def _segment(name: str, value: object) -> str:
    # Even when escaped, a "/" or ".." would name another route.
    if not (isinstance(value, str) and _ID.fullmatch(value)):
        raise Invalid(400, f"`{name}` must be an id, of letters, digits, _ and -, not {value!r:.80}.")
    return value
