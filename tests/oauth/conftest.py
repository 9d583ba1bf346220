import pytest

from tests.oauth.flow import registered


@pytest.fixture
async def app(rest):
    """A registered client, whose user holds a new tenant's admin key."""
    return await registered(rest, client_name="Notebook")
