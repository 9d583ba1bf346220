"""A form whose sign-in has ended. The next page holds its fields, so that nothing typed is lost."""

from typing import NamedTuple

from lorelog.domain.errors import TooLarge, Unauthenticated
from lorelog.domain.limits import KIB
from lorelog_api.console.forms import fields_of
from lorelog_api.console.page_request import within_console
from lorelog_api.incoming import Incoming
from lorelog_api.oauth.parameters import read_small_body

# It is read from someone who is not signed in, who may send as much in a request's head anyway.
MAX_BYTES = 64 * KIB
MAX_SIGN_IN_BYTES = MAX_BYTES + 4 * KIB
# In the sign-in form, before the name of each field that it carries.
CARRIED = "unsent."
ENDED = "Your sign-in has ended. Sign in again, and you can send the form as you filled it in."
TOO_LONG = (
    "Your sign-in has ended, so the form was not sent. It is too long to keep: go back, and copy its text."
)


class Unsent(NamedTuple):
    action: str
    fields: dict[str, str]


def address_asked(request: Incoming) -> str:
    address: bytes = request.scope["raw_path"] + b"?" + request.scope["query_string"]
    return address.decode("latin-1").rstrip("?")


def unsent_of(request: Incoming, form: dict[str, str]) -> Unsent | None:
    action = within_console(address_asked(request))
    return Unsent(action, {name: value for name, value in form.items() if name != "csrf"}) if action else None


async def read_unsent(request: Incoming) -> dict[str, str]:
    try:
        return fields_of(await read_small_body(request, MAX_BYTES))
    except TooLarge:
        raise Unauthenticated(TOO_LONG) from None


def carried_by(form: dict[str, str]) -> Unsent | None:
    action = within_console(form.get("unsent", ""))
    fields = {name.removeprefix(CARRIED): value for name, value in form.items() if name.startswith(CARRIED)}
    return Unsent(action, fields) if action else None
