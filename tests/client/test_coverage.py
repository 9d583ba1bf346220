"""The clients against the server's own tables."""

import inspect
import subprocess
import sys
from typing import get_args, get_type_hints
from unittest.mock import create_autospec

import pytest

from lorelog.domain import errors as refusals
from lorelog_api.problems import _STATUSES
from lorelog_api.query import QUERY_ROUTES
from lorelog_api.write import WRITE_ROUTES
from lorelog_client import AsyncClient, Client, errors
from lorelog_client._calling.methods import Method
from lorelog_client._calling.replies import _BY_STATUS
from lorelog_client.operations import Operations

ROUTES = {route.name: route for route in WRITE_ROUTES + QUERY_ROUTES}
DECLARED = {name: member.route for name, member in vars(Operations).items() if isinstance(member, Method)}


@pytest.mark.parametrize("name", sorted(ROUTES.keys() | DECLARED.keys()))
def test_each_route_is_a_method_of_both_clients_with_its_fields_and_reply(name):
    served, declared = ROUTES[name], DECLARED[name]

    assert (declared.method, declared.path) == (served.method, served.path)
    assert served.operation.reply in (declared.reply, None)
    for client in (Client, AsyncClient):
        parameters = inspect.signature(getattr(client, name)).parameters.values()
        keywords = {parameter.name for parameter in parameters if parameter.kind is parameter.KEYWORD_ONLY}
        assert keywords == set(served.operation.request.__struct_fields__)


def test_each_refusal_is_raised_under_the_servers_name_for_it():
    for kind, status in _STATUSES.items():
        if kind.__module__ == refusals.__name__:
            assert _BY_STATUS[status] is getattr(errors, kind.__name__)


def test_a_mock_made_from_the_client_checks_its_arguments():
    mock = create_autospec(Client, instance=True)

    mock.recall(query="tea")

    with pytest.raises(TypeError):
        mock.recall(question="tea")


@pytest.mark.parametrize(
    ("statement", "absent"),
    [
        ("import lorelog_client.wire.delivery", {"httpx", "asyncio", "lorelog_client.operations"}),
        ("from lorelog_client import AsyncClient, Client", {"lorelog", "lorelog_api", "lorelog_cli"}),
    ],
)
def test_an_import_loads_no_more_than_it_needs(statement, absent):
    script = f"{statement}; import sys; print(*sys.modules)"

    assert not absent & set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_usage_offers_only_the_format_that_it_can_read():
    assert get_args(get_type_hints(DECLARED["my_usage"].request)["format"]) == ("json",)
