"""Describes a setting where it is declared. The reference page is made from these."""

from msgspec import Meta


def about(meaning: str) -> Meta:
    return Meta(description=meaning)
