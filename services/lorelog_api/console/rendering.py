"""Templates. They escape every value, and only `markdown` makes markup of stored text."""

from functools import cache
from http import HTTPStatus
from typing import Any, get_args

from jinja2 import Environment, PackageLoader, StrictUndefined
from litestar import MediaType, Response

from lorelog.domain.errors import Refusal, Throttled
from lorelog.domain.graph import ALSO_HOLDS
from lorelog_api.console import wording
from lorelog_api.console.assets import asset_url
from lorelog_api.console.markdown import markdown
from lorelog_api.problems import status_of
from lorelog_client.wire.values import Category, Importance, Kind, Scope, Status


def html(template: str, error: Refusal | None, /, **context: object) -> Response[Any]:
    return Response(
        render(template, error=error, **context),
        media_type=MediaType.HTML,
        status_code=status_of(error) if error else HTTPStatus.OK,
        headers={"Retry-After": str(error.retry_seconds)} if isinstance(error, Throttled) else {},
    )


def render(template: str, /, **context: object) -> bytes:
    # A refused value is shown again, and may hold a NUL or a lone surrogate.
    return (
        _templates().get_template(template).render(context).replace("\0", "\ufffd").encode(errors="replace")
    )


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {"markdown": markdown, **wording.FILTERS}
    templates.globals |= {
        "asset": asset_url,
        "status_of": status_of,
        "ALSO_HOLDS": ALSO_HOLDS,
        "SCOPES": get_args(Scope),
        "CATEGORIES": get_args(Category),
        "KINDS": get_args(Kind),
        "LEVELS": get_args(Importance),
        "STATUSES": get_args(Status),
    }
    return templates
