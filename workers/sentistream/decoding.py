"""A file or pipe as blocks of bytes, of text and of lines, in flat memory."""

import codecs
import gzip
import heapq
import io
import json
import math
import os
import re
import select
import time
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse
from pathlib import Path

from sentistream.errors import SentistreamError, UnreadableFile
from sentistream.messages import MAX_MESSAGE_BYTES

BLOCK_BYTES = 512 * 1024
# How long a pipe has to fill the first block, from which the file's layout is worked out.
HEAD_SECONDS = 0.25
# And each later one. A pipe holds far less than a block, so even a fast writer's is often empty for an instant.
_GATHER_SECONDS = 0.01
MAX_WHOLE_LENGTH = 10_000_000
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a\ue100-\uf8ff]")

# No text can hold a lone surrogate, so a row with this mark fails on its own and the others go on.
UNDECODABLE = "\udcff"
NOT_UTF8 = "the line is damaged or in another encoding: save the file as UTF-8"
codecs.register_error("sentistream.mark", lambda error: (UNDECODABLE, getattr(error, "end")))  # noqa: B009


class Source:
    """Reads a stream once, unpacking gzip. `head` is the first of its `blocks`, which end wherever a pipe pauses."""

    def __init__(self, stream: io.BufferedReader, encoding: str | None = None) -> None:
        packed = stream.peek(2).startswith(b"\x1f\x8b")
        self._pipe = None if packed or stream.seekable() or os.name != "posix" else stream
        self.ended = False
        blocks = self._read(gzip.GzipFile(fileobj=stream) if packed else stream)
        self.head = next(blocks)
        self.blocks = chain([self.head], blocks)
        # The json module knows byte-order marks, and UTF-16 without one.
        self.encoding = encoding or {"utf-8": None}.get(marked := json.detect_encoding(self.head), marked)

    def pauses(self, seconds: float) -> bool:
        """Whether a pipe has nothing more within this time."""
        return bool(self._pipe and not self.ended and not select.select([self._pipe], [], [], max(seconds, 0))[0])

    def _read(self, stream: io.BufferedIOBase) -> Iterator[bytes]:
        block, deadline = b"", time.monotonic() + HEAD_SECONDS
        try:
            while more := stream.read1(BLOCK_BYTES - len(block)):
                if not block:
                    deadline = max(deadline, time.monotonic() + _GATHER_SECONDS)
                block += more
                if len(block) == BLOCK_BYTES or self.pauses(deadline - time.monotonic()):
                    yield block
                    block = b""
        except (EOFError, gzip.BadGzipFile, zlib.error):
            yield block
            raise UnreadableFile("the gzip data is damaged or cut short, so the rest cannot be read") from None
        self.ended = True
        yield block

    def texts(self) -> Iterator[str]:
        """The blocks as text in which every line, the last too, ends in a line feed. Raises UnreadableFile."""
        opening = self.head[:65_536].decode(self.encoding or "utf-8", "replace")
        if len(_CONTROLS.findall(opening)) > 8 + len(opening) / 50:
            raise UnreadableFile("it is not a text file: save it as CSV or plain text")
        decoder, newlines, last = None, io.IncrementalNewlineDecoder(None, translate=True), "\n"
        for number, block in enumerate(self.blocks):
            if not decoder and (self.encoding or not block.isascii()):
                self.encoding = self.encoding or _encoding_of(block)
                decoder = codecs.getincrementaldecoder(self.encoding)("sentistream.mark")
            try:
                text = decoder.decode(block, self.ended) if decoder else block.decode("ascii")
            except UnicodeError:
                raise UnreadableFile(f"it is not {self.encoding}: name its encoding with --encoding") from None
            text = newlines.decode(text if number else text.removeprefix("\ufeff"), self.ended)
            last = text[-1:] or last
            yield text + "\n" if self.ended and last != "\n" else text


def _encoding_of(block: bytes) -> str:
    # Other encodings hardly ever spell a UTF-8 character by chance, so a few stray bytes are damage to be reported.
    text, _ = codecs.utf_8_decode(block, "replace")
    if 3 * text.count("\ufffd") <= 2 * _beyond_ascii(text):
        return "utf-8"
    from charset_normalizer import from_bytes

    # The lines with most to tell: a few Arabic comments among many French ones must decide.
    lines = filterfalse(bytes.isascii, block.splitlines())
    sample = heapq.nlargest(10, lines, key=lambda line: _beyond_ascii(line.decode("latin-1")) / len(line))
    best = from_bytes(
        b"\n".join(sample), cp_isolation=["cp1252", "cp1256"], threshold=math.inf, preemptive_behaviour=False
    ).best()
    return best.encoding if best else "cp1256"


def _beyond_ascii(text: str) -> int:
    return len(text) - len(text.encode("ascii", "ignore"))


def line_blocks(texts: Iterable[str]) -> Iterator[list[str]]:
    """Whole lines, without their ends. Of a line too long for a message, only enough is kept to refuse it."""
    unfinished = ""
    for text in texts:
        lines = text.split("\n")
        lines[0] = unfinished + lines[0] if len(unfinished) <= MAX_MESSAGE_BYTES else unfinished
        unfinished = lines.pop()
        if lines:
            yield lines


def read_whole(path: Path) -> str:
    """The text of a small file, such as an ontology or a word list, with line feeds."""
    text = ""
    try:
        with path.open("rb") as stream:
            for block in Source(stream).texts():
                text += block
                if len(text) > MAX_WHOLE_LENGTH:
                    raise SentistreamError(f"{path} is longer than the limit of {MAX_WHOLE_LENGTH:,} characters")
    except (UnreadableFile, OSError) as error:
        raise SentistreamError(f"{path}: {getattr(error, 'strerror', error)}") from None
    if UNDECODABLE in text:
        line = text.count("\n", 0, text.index(UNDECODABLE)) + 1
        raise SentistreamError(f"{path}:{line}: {NOT_UTF8}")
    return text
