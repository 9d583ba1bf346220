"""The web console."""

from litestar.types import ControllerRouterHandler

from lorelog.core import Core


def console_handlers(core: Core) -> list[ControllerRouterHandler]:
    return []
