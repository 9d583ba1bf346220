"""Refusals that carry one of OAuth's error codes."""

from lorelog.domain.errors import Invalid


class OAuthRefusal(Invalid):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
