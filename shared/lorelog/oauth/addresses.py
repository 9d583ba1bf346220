"""The URLs that OAuth trusts: this server's own, and those it sends a browser to."""

import re
from typing import NamedTuple

from pydantic import AnyUrl

from lorelog.domain.errors import SetupError
from lorelog.oauth.errors import OAuthRefusal

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")
# Apps whose scheme is not the reversed domain name that RFC 8252 asks for.
_APP_SCHEMES = ("cursor", "vscode", "vscode-insiders")
_DEFAULT_PORTS = {"http": "80", "https": "443"}
# Narrower than any parser, so that the host shown to the user is the host a browser goes to.
_URL = re.compile(
    r"([a-z][a-z0-9+.-]*):(?://([\w.-]+|\[[0-9a-f:]+\])(?::(\d+))?|(?!//))([/?][\w.~!$&'()*+,;=:@%/?\[\]-]*)?",
    re.ASCII | re.IGNORECASE,
)


class Address(NamedTuple):
    scheme: str
    host: str
    port: str
    # The path and the query.
    rest: str

    @property
    def origin(self) -> str:
        port = "" if self.port in ("", _DEFAULT_PORTS.get(self.scheme)) else f":{self.port}"
        return f"{self.scheme}://{self.host}{port}"

    @property
    def is_loopback(self) -> bool:
        return self.scheme == "http" and self.host in LOOPBACK_HOSTS

    @property
    def is_https(self) -> bool:
        return self.scheme == "https" and bool(self.host)

    @property
    def is_app(self) -> bool:
        return "." in self.scheme or self.scheme in _APP_SCHEMES


def parse(url: str) -> Address | None:
    """None for a URL with a user name, a fragment, or anything that parsers might read differently."""
    if not (match := _URL.fullmatch(url)):
        return None
    try:
        AnyUrl(url)
    except ValueError:
        return None
    scheme, host, port, rest = match.groups("")
    return Address(scheme.lower(), host.lower(), port, rest)


def public_issuer(public_url: str) -> str:
    address = parse(public_url)
    if not (address and (address.is_https or address.is_loopback) and address.rest in ("", "/")):
        raise SetupError(
            "OAuth needs LORELOG_PUBLIC_URL to be an https:// address with no path, such as "
            "https://memory.example.com. Correct it, or set LORELOG_OAUTH=false."
        )
    return address.origin


def audience_of(issuer: str) -> str:
    return f"{issuer}/mcp"


def check_resource(resource: str | None, audience: str) -> None:
    """A final slash and a query, such as `?tools=core`, name the same endpoint."""
    if resource is not None:
        address = parse(resource.partition("?")[0].removesuffix("/"))
        if not address or address.origin + address.rest != audience:
            raise OAuthRefusal("invalid_target", f"The `resource` must be {audience}.")


def can_redirect_to(url: str) -> bool:
    address = parse(url)
    return address is not None and (address.is_https or address.is_loopback or address.is_app)


def same_redirect(registered: str, asked: str) -> bool:
    """Character for character, except that a program on the user's machine listens on whatever port is free."""
    one, other = parse(registered), parse(asked)
    if one and other and one.is_loopback and other.is_loopback:
        return (one.host, one.rest or "/") == (other.host, other.rest or "/")
    return registered == asked
