"""What a call can raise. `str()` of each is one line for a person."""

# The `type` of a problem whose 403 means a full quota.
OVER_QUOTA = "urn:lorelog:problem:over-quota"


class LorelogError(Exception):
    pass


class Unreachable(LorelogError):
    """No whole reply came. If `sent`, a write may or may not have been carried out."""

    def __init__(self, message: str, sent: bool = True) -> None:
        super().__init__(message)
        self.sent = sent


class ApiError(LorelogError):
    """`retry_after` is the seconds that the server asked for, if it did."""

    def __init__(self, status: int, detail: str, retry_after: float | None = None) -> None:
        # With every argument, so that it survives pickling on its way out of a worker process.
        super().__init__(status, detail, retry_after)
        self.status = status
        self.detail = detail
        self.retry_after = retry_after

    def __str__(self) -> str:
        return self.detail


class Invalid(ApiError):
    """A field is missing, unknown or wrong."""


class TooLarge(Invalid):
    """Past one of the server's limits."""


class Unauthenticated(ApiError):
    """The key is unknown, expired or revoked."""


class Forbidden(ApiError):
    """The key lacks a scope or is bound to another space, or a quota is full."""


class OverQuota(Forbidden):
    """The tenant holds as much as it may. The same call works once there is room."""


class NotFound(ApiError):
    """No such thing in this space, or it was forgotten."""


class Conflict(ApiError):
    """It can't be done in the present state, as with a stale `expected_version`."""


class Gone(ApiError):
    """What a repeated write or a cursor refers to no longer exists."""


class Throttled(ApiError):
    """Past the tenant's rate limit."""


class ServerError(ApiError):
    pass


class Unavailable(ServerError):
    """Worth trying again later."""


class UnexpectedReply(ApiError):
    """Something answered, but not as Lorelog does."""
