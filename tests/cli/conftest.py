import pytest

from tests.cli.shell import Shell


@pytest.fixture
def cli(rest, tmp_path):
    """The command line, with a new tenant's admin key."""
    variables = {"LORELOG_HOME": str(tmp_path / "home"), "XDG_CONFIG_HOME": str(tmp_path / "config")}
    return Shell({**variables, "LORELOG_URL": rest.url, "LORELOG_API_KEY": rest.key, "LORELOG_SPACE": None})
