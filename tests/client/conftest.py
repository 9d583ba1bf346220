from contextlib import AsyncExitStack

import pytest

from lorelog_client import AsyncClient, Client
from lorelog_client._calling import retries
from tests.client.proxy import Proxy
from tests.client.threaded import Threaded


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(retries, "FIRST_PAUSE_SECONDS", 0.005)


@pytest.fixture
async def proxy(rest):
    async with Proxy(rest.url).running() as running:
        yield running


@pytest.fixture(params=["sync", "async"])
async def connect(request):
    """Makes a client, once of each kind. Both are used as the async one is."""
    async with AsyncExitStack() as stack:

        def connect(*arguments, **options):
            if request.param == "sync":
                return Threaded(stack.enter_context(Client(*arguments, **options)))
            client = AsyncClient(*arguments, **options)
            stack.push_async_exit(client)
            return client

        yield connect


@pytest.fixture
def client(connect, proxy, rest):
    """A new tenant's, through the proxy."""
    return connect(proxy.url, rest.key)
