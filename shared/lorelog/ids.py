"""Public ids. They are random, so a mistyped one names nothing rather than a neighbour."""

import secrets

# Crockford's base 32: no letters that look like digits.
_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LENGTH = 14


def new_id(prefix: str) -> str:
    return f"{prefix}_" + "".join(_ALPHABET[byte % 32] for byte in secrets.token_bytes(_LENGTH))
