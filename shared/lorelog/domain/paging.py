"""Cursors that are just a number, for lists whose order can't change."""

from lorelog.domain.errors import Invalid

BAD_CURSOR = "`cursor` is not one from this list. Pass `next_cursor` as it came, or leave it out."


def plain_cursor(cursor: str | None) -> int:
    """0 when there is none."""
    if cursor and not (cursor.isascii() and cursor.isdigit() and len(cursor) < 18):
        raise Invalid(BAD_CURSOR)
    return int(cursor or 0)
