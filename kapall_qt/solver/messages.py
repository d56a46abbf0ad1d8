"""Questions and answers as bytes on the pipes between the window and the solver's process."""

import pickle
from typing import Any

HEADER_SIZE = 4


def packed(number: int, content: object) -> bytes:
    body = pickle.dumps((number, content))
    return len(body).to_bytes(HEADER_SIZE) + body


class Inbox:
    """Puts messages together from pieces of any size."""

    def __init__(self) -> None:
        self._bytes = bytearray()

    def receive(self, piece: bytes) -> list[tuple[int, Any]]:
        self._bytes += piece
        messages = []
        while len(self._bytes) >= (end := HEADER_SIZE + int.from_bytes(self._bytes[:HEADER_SIZE])):
            messages.append(pickle.loads(self._bytes[HEADER_SIZE:end]))
            del self._bytes[:end]
        return messages
