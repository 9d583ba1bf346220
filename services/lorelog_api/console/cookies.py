"""The console's two cookies: who is signed in, and what to tell them on the next page."""

import base64
from contextlib import suppress
from datetime import timedelta

import msgspec
from litestar.datastructures import Cookie

from lorelog.config.settings import Settings
from lorelog_api.incoming import Incoming

AUDIENCE = "console"
TOKEN, FLASH = "lorelog_console", "lorelog_flash"
TOKEN_LIFE, FLASH_LIFE = timedelta(hours=12), timedelta(minutes=1)
# Browsers drop a cookie past 4,096 bytes.
FLASH_BYTES = 2700


class Undo(msgspec.Struct):
    """The change to a memory that takes back the last one."""

    id: str
    version: int
    position: int
    change: str
    other: str | None


class Flash(msgspec.Struct):
    messages: list[str]
    undo: Undo | None = None


def cookie(settings: Settings, request: Incoming, name: str, value: str) -> Cookie:
    """An empty value removes it."""
    life = TOKEN_LIFE if name == TOKEN else FLASH_LIFE
    return Cookie(
        key=name,
        value=value,
        path="/console",
        max_age=int(life.total_seconds()) if value else 0,
        httponly=True,
        samesite="lax",
        secure=request.scope["scheme"] == "https" or settings.public_url.startswith("https:"),
    )


def pack_flash(flash: Flash) -> str:
    while len(packed := msgspec.json.encode(flash)) > FLASH_BYTES:
        flash.messages.pop()
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def read_flash(request: Incoming) -> Flash | None:
    with suppress(ValueError):
        packed = base64.urlsafe_b64decode(request.cookies.get(FLASH, "") + "==")
        return msgspec.json.decode(packed, type=Flash)
    return None
