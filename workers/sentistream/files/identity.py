"""Ids for rows that have none."""

from collections.abc import Iterable
from hashlib import blake2b

from sentistream.messages import Message, encode_json

OPENING_ROWS = 10


class RowIds:
    """An id is a hash of the file's opening rows, the row's number among the rows, and the row's message.

    The number keeps equal rows apart, and the opening keeps different files apart, whatever their names. Nothing else
    counts, so a file keeps its ids when it is saved in another format, grows at the end or has a later row mended.
    """

    def __init__(self, opening: Iterable[Message]) -> None:
        self._seeded = blake2b(blake2b(encode_json(list(opening))).digest()[:16], digest_size=10)

    def make(self, number: int, message: Message) -> str:
        digest = self._seeded.copy()
        digest.update(encode_json(message))
        return f"{number}-{digest.hexdigest()}"
