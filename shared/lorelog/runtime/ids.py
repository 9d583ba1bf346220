"""Public ids. They are random, so a mistyped one names nothing rather than a neighbour."""

import hashlib
import json
import secrets

# Crockford's base 32: no letters that look like digits.
_LETTER_OF_BYTE = b"0123456789abcdefghjkmnpqrstvwxyz" * 8
_LENGTH = 14


def new_id(prefix: str) -> str:
    return f"{prefix}_{secrets.token_bytes(_LENGTH).translate(_LETTER_OF_BYTE).decode()}"


def derived_id(prefix: str, *parts: str) -> str:
    """For what has an id elsewhere. It is the same in every space, so an export's rows are still known."""
    digest = hashlib.blake2b(json.dumps(parts).encode(), digest_size=_LENGTH).digest()
    return f"{prefix}_{digest.translate(_LETTER_OF_BYTE).decode()}"
