from datetime import timedelta

import pytest

from lorelog.config.settings import Settings
from lorelog.telemetry.logging import configure_logging
from tests.support.stores import running_stores


@pytest.fixture(scope="session")
async def stack(tmp_path_factory):
    from tests.support.stack import Stack

    configure_logging(Settings())
    with running_stores(tmp_path_factory.mktemp("stack")) as stores:
        async with Stack(stores).running() as running:
            yield running


@pytest.fixture
def clock(stack):
    yield stack.clock
    stack.clock.offset = timedelta()


@pytest.fixture
async def rest(stack):
    """A new tenant, over REST."""
    return await stack.new_agent()


@pytest.fixture
async def model():
    from tests.support.scripted_model import ScriptedModel

    async with ScriptedModel().running() as running:
        yield running


@pytest.fixture
def mcp(rest):
    """The same tenant, over MCP."""
    return rest.mcp


@pytest.fixture(params=["rest", "mcp"])
def agent(request, rest):
    """The same tenant, once over each."""
    return getattr(rest, request.param)


@pytest.fixture
async def admin(stack, rest):
    async with stack.allowing_webhooks(rest) as agent:
        yield agent
