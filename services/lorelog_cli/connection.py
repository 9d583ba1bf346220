"""Which server a command talks to, and with which key."""

import os

from lorelog.domain.errors import SetupError
from lorelog_client import Client
from lorelog_local.home import home_folder
from lorelog_local.instance import running_instance, saved_key


def connect(space: str | None) -> Client:
    url = os.environ.get("LORELOG_URL", "").strip().rstrip("/")
    key = os.environ.get("LORELOG_API_KEY", "").strip()
    if not (url and key):
        home = home_folder()
        # The saved key goes only to this home's running instance. A stopped one's port may be anyone's.
        local = running_instance(home)
        if url and (not local or url != local.url):
            raise SetupError(f"Set LORELOG_API_KEY to a key for {url}.")
        if not local:
            raise SetupError(
                f"Lorelog is not running in {home}. Start it with `lorelog up`, or set LORELOG_URL."
            )
        url, key = local.url, key or saved_key(home)
    # Nor does a request to this machine go through a proxy.
    exempt = os.environ.get("no_proxy") or os.environ.get("NO_PROXY", "")
    os.environ["no_proxy"] = f"{exempt},127.0.0.1,localhost"
    return Client(url, key, space)
