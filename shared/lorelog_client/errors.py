"""What a call can raise. `str()` of each is one line for a person."""


class LorelogError(Exception):
    pass


class Unreachable(LorelogError):
    """No reply came, so a write may or may not have been carried out."""


class ApiError(LorelogError):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status
        self.detail = detail
