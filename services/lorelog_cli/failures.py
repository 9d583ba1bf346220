"""The one place where errors become a message and an exit status."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

import click

from lorelog.domain.errors import Refusal, SetupError
from lorelog_cli.terminal import one_line, safe
from lorelog_cli.workspace.target import NoTarget
from lorelog_client import errors


class Exit(IntEnum):
    FAILED = 1
    USAGE = 2
    INVALID = 3
    NOT_FOUND = 4
    NOT_ALLOWED = 5
    CONFLICT = 6
    THROTTLED = 7
    ROWS_FAILED = 8
    NEEDS_ATTENTION = 9
    INTERRUPTED = 130


_BY_ERROR: dict[type[errors.LorelogError], Exit] = {
    errors.Invalid: Exit.INVALID,
    errors.NotFound: Exit.NOT_FOUND,
    errors.Gone: Exit.NOT_FOUND,
    errors.Unauthenticated: Exit.NOT_ALLOWED,
    errors.Forbidden: Exit.NOT_ALLOWED,
    errors.Conflict: Exit.CONFLICT,
    errors.Throttled: Exit.THROTTLED,
}


def failure(message: str, status: Exit = Exit.FAILED) -> click.ClickException:
    error = click.ClickException(safe(message))
    error.exit_code = status  # type: ignore[misc]
    return error


@contextmanager
def as_messages() -> Iterator[None]:
    try:
        yield
    except errors.LorelogError as error:
        status = next((code for kind, code in _BY_ERROR.items() if isinstance(error, kind)), Exit.FAILED)
        raise failure(one_line(str(error)), status) from None
    except (SetupError, Refusal, NoTarget) as error:
        raise failure(str(error)) from None
    except UnicodeEncodeError as error:
        raise failure(f"{error.object!a} is not valid {error.encoding} text.") from None
    except click.NoSuchOption as error:
        if error.option_name.startswith("--"):
            raise
        hint = "Text that starts with a dash goes last, after --."
        raise click.UsageError(f"{error.message} {hint}", error.ctx) from None
    except OSError as error:
        if error.filename is None and error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise failure(f"Can't write: {error.strerror}.") from None
        if error.filename is None:
            raise
        raise failure(f"Can't use {error.filename}: {error.strerror}.") from None
    except KeyboardInterrupt:
        click.echo(err=True)
        raise click.exceptions.Exit(Exit.INTERRUPTED) from None
