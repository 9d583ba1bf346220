"""A chat must go on without its memory."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from lorelog_client.errors import LorelogError

logger = logging.getLogger("lorelog_client")
# Someone is waiting for an answer, so an adapter gives up sooner than a client would.
SECONDS, RETRIES = 5, 1


@contextmanager
def carrying_on(consequence: str) -> Iterator[None]:
    try:
        yield
    except LorelogError as error:
        logger.error("%s: %s", consequence, error)
