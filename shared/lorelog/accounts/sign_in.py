"""Where a caller from the network presents a secret."""

from lorelog.accounts.credentials import authenticate
from lorelog.accounts.keys import Key
from lorelog.core import Core
from lorelog.database import Role


async def sign_in(core: Core, role: Role, secret: str, address: str, audience: str | None = None) -> Key:
    return await authenticate(core.db, role, secret, core.clock(), audience)
