"""The sync client with the async one's manners, so that one test serves both and the server's loop runs."""

import asyncio
import inspect
from functools import partial

from lorelog_client import AsyncClient, Client
from lorelog_client.client import Download


class Threaded:
    def __init__(self, blocking):
        self._blocking = blocking

    def __getattr__(self, name):
        method = getattr(self._blocking, name)
        if name == "save" or inspect.iscoroutinefunction(getattr(AsyncClient, name)):
            return partial(asyncio.to_thread, method)
        return lambda *arguments, **fields: _threaded(method(*map(_plain, arguments), **fields))

    def __aiter__(self):
        return _threaded(iter(self._blocking))


def _plain(argument):
    return argument.args[0] if isinstance(argument, partial) else argument


def _threaded(value):
    return Threaded(value) if isinstance(value, Client | Download) else _items(value)


async def _items(generator):
    try:
        while (item := await asyncio.to_thread(next, generator, None)) is not None:
            yield item
    finally:
        if not generator.gi_running:
            generator.close()
