import socket

import pytest

from tests.workspace.project import Project


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture
def port(project):
    """The project's server: a port of our own that refuses connections, or hangs once it listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{held.getsockname()[1]}"
        project.environment |= {"LORELOG_URL": url, "LORELOG_API_KEY": "lore_x"}
        yield held
