import pytest

from tests.deploy.api_server import api_server
from tests.deploy.manifests import OVERLAYS, render, render_chart


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Two halves that take about as long, and share no server."""
    for item in items:
        built = {"cluster", "container"} & set(item.fixturenames)
        item.add_marker(pytest.mark.xdist_group("image-and-cluster" if built else "processes"))


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    with api_server(tmp_path_factory.mktemp("cluster")) as server:
        yield server


@pytest.fixture(scope="session")
def production():
    return render(OVERLAYS / "production")


@pytest.fixture(scope="session")
def dev():
    return render(OVERLAYS / "dev")


@pytest.fixture(scope="session")
def chart():
    return render_chart()


@pytest.fixture(params=["dev", "production", "chart"])
def overlay(request):
    return request.getfixturevalue(request.param)
