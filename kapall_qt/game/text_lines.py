"""Bytes as people save and type them, made into clean numbered lines."""

import codecs
import re
import unicodedata
from collections.abc import Iterator

from kapall_qt.game.errors import Cause, InputError

# In "deal: #37547" the sign starts no comment.
_NUMBER_SIGN = re.compile(r"^(\s*deal\s*:\s*)#(?=[0-9])", re.IGNORECASE)
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−﹘﹣⁃"), "-")
_INVISIBLES = dict.fromkeys(
    map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\ufe0e\ufe0f\x1a")
)

Line = tuple[int, str]  # its number in the file, and its text


def clean_lines(data: bytes) -> list[Line]:
    """Without comments, empty lines, odd spaces and odd dashes."""
    return list(_clean(_decode(data)))


def _decode(data: bytes) -> str:
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        # Older editors: only dashes, spaces and comments can be outside ASCII.
        text = data.decode("cp1252", errors="replace")
    if "\0" in text.rstrip("\0"):
        raise InputError(Cause.BINARY)
    return text.rstrip("\0")


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a byte-order mark, UTF-16 shows as zeros in most of every second byte.
    if data[1::2].count(0) * 4 > len(data):
        return "utf-16-le"
    if data[0::2].count(0) * 4 > len(data):
        return "utf-16-be"
    return "utf-8"


def _clean(text: str) -> Iterator[Line]:
    plain = text.translate(_DASHES | _INVISIBLES)
    for number, line in enumerate(plain.splitlines(), 1):
        # One character at a time: normalising a long run of accents at once is quadratic.
        if not line.isascii():
            line = "".join(unicodedata.normalize("NFKC", character) for character in line)
        if content := " ".join(_NUMBER_SIGN.sub(r"\1", line).partition("#")[0].split()):
            yield number, content
