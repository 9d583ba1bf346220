"""Refusals. Each message is written for the caller, and says what would be right."""

from collections.abc import Iterator, Sized
from contextlib import contextmanager

from lorelog.domain.secret_patterns import without_secrets


class SetupError(Exception):
    """Something the operator must fix. The command line prints it as one message, with no traceback."""


class Refusal(Exception):
    """A request that was not carried out."""

    def __init__(self, message: str) -> None:
        # It may quote what the caller sent, and an import's report is kept.
        super().__init__(without_secrets(message))


class Invalid(Refusal):
    pass


class TooLarge(Invalid):
    pass


class Unauthenticated(Refusal):
    pass


class Expired(Unauthenticated):
    pass


class Forbidden(Refusal):
    pass


class NotFound(Refusal):
    pass


class Conflict(Refusal):
    pass


class Gone(Refusal):
    pass


class OverQuota(Forbidden):
    pass


class Throttled(Refusal):
    def __init__(self, message: str, retry_seconds: int) -> None:
        super().__init__(message)
        self.retry_seconds = retry_seconds


class Unavailable(Refusal):
    """Worth trying again."""


@contextmanager
def naming_the_row(argument: str, done: Sized) -> Iterator[None]:
    """Says which row was refused: the one after those that are `done`."""
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)(f"`{argument}[{len(done)}]`: {refusal} Nothing was stored.") from None
