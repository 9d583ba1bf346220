"""Puts lines together from the chunks in which they arrive."""


class Lines:
    def __init__(self) -> None:
        self._partial = bytearray()

    def ended_by(self, chunk: bytes) -> list[bytes]:
        # As bytes, since httpx's lines also end at a U+2028 in someone's memory.
        whole, newline, rest = chunk.rpartition(b"\n")
        if not newline:
            self._partial += rest
            return []
        text, self._partial = bytes(self._partial + whole), bytearray(rest)
        return [line.removesuffix(b"\r") for line in text.split(b"\n")]
