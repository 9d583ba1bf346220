"""Keeps other sites from acting through a signed-in browser."""

import hmac
import secrets
from urllib.parse import urlsplit

from lorelog.config.settings import Settings
from lorelog.domain.errors import Forbidden
from lorelog_api.incoming import Incoming


def csrf_token(token: str) -> str:
    """Only a page served for this cookie can know it, and any replica can check it. Each page has another."""
    nonce = secrets.token_hex(16)
    return nonce + signed(token, "csrf", nonce).hex()


def is_csrf_token(token: str, given: str) -> bool:
    return given.isascii() and hmac.compare_digest(signed(token, "csrf", given[:32]).hex(), given[32:])


def signed(token: str, *parts: object) -> bytes:
    return hmac.digest(token.encode(), repr(parts).encode(errors="backslashreplace"), "sha256")


def check_origin(settings: Settings, request: Incoming) -> None:
    """Guards signing in too, when there is no cookie to derive a token from."""
    if site := request.headers.get("sec-fetch-site"):
        own = site == "same-origin"
    elif origin := request.headers.get("origin"):
        # Browsers send only this over plain HTTP to another machine.
        own = origin.partition("://")[2] in {
            request.headers.get("host"),
            urlsplit(settings.public_url).netloc,
        } - {""}
    else:
        own = True
    if not own:
        raise Forbidden("That form was sent from another site, so nothing was done.")
