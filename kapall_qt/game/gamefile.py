"""The `.kapall` game file: written one way, read as people really save and type it."""

import codecs
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kapall_qt.game.deal import lay_out, parse_deal
from kapall_qt.game.errors import Cause, InputError
from kapall_qt.game.moves import IllegalMoveError, Move, apply, apply_all
from kapall_qt.game.notation import format_line, parse_move
from kapall_qt.game.position import Position, Rules

VERSION = 1
SIZE_LIMIT = 1024 * 1024
SUFFIX = ".kapall"

_KEYS = ("deal", "draw", "passes", "moves")
_DRAWS = {"1": 1, "3": 3}
_PASSES = {"1": 1, "3": 3, "unlimited": None}
_HEADER = re.compile(r"kapall ?:? ?v?([0-9][0-9.]*)", re.IGNORECASE)
_SETTING = re.compile(r"(deal|draw|passes) ?: ?([0-9][0-9., ]*|unlimited)", re.IGNORECASE)
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−﹘﹣⁃"), "-")
_INVISIBLES = dict.fromkeys(
    map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\ufe0e\ufe0f\x1a")
)

Line = tuple[int, str]  # its number in the file, and its text


class GameFile(NamedTuple):
    deal: int
    rules: Rules = Rules()
    line: tuple[Move, ...] = ()

    def position(self) -> Position:
        return apply_all(lay_out(self.deal, self.rules), self.line)


def write_game(game: GameFile) -> str:
    moves = textwrap.fill(f"moves: {format_line(game.line)}", 78, break_on_hyphens=False)
    return (
        f"kapall {VERSION}\ndeal: {game.deal}\ndraw: {game.rules.draw}\n"
        f"passes: {game.rules.passes_label}\n{moves}\n"
    )


def load_game(path: Path) -> GameFile:
    try:
        if path.is_dir():
            raise InputError(Cause.FOLDER)
        with path.open("rb") as file:
            return read_game(file.read(SIZE_LIMIT + 1))
    except FileNotFoundError:
        raise InputError(Cause.MISSING) from None
    except OSError as error:
        raise InputError(Cause.UNREADABLE, error.strerror or str(error)) from None


def read_game(data: bytes) -> GameFile:
    """Return a game whose every move is legal, or raise InputError."""
    if len(data) > SIZE_LIMIT:
        raise InputError(Cause.TOO_LARGE)
    fields = _fields(_after_header(list(_clean_lines(_decode(data)))))
    if "deal" not in fields:
        raise InputError(Cause.NO_DEAL)
    number, text = fields["deal"][0]
    try:
        deal = parse_deal(text)
    except InputError as error:
        error.line = number
        raise
    draw = _DRAWS[_choice(fields.get("draw"), tuple(_DRAWS), "1", Cause.BAD_DRAW)]
    passes = _PASSES[_choice(fields.get("passes"), tuple(_PASSES), "unlimited", Cause.BAD_PASSES)]
    rules = Rules(draw, passes)
    return GameFile(deal, rules, _legal_line(lay_out(deal, rules), fields.get("moves", [])))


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


def _clean_lines(text: str) -> Iterator[Line]:
    plain = text.translate(_DASHES | _INVISIBLES)
    for number, line in enumerate(plain.splitlines(), 1):
        # One character at a time: normalising a long run of accents at once is quadratic.
        if not line.isascii():
            line = "".join(unicodedata.normalize("NFKC", character) for character in line)
        if content := " ".join(line.partition("#")[0].split()):
            yield number, content


def _after_header(lines: list[Line]) -> list[Line]:
    """Drop the header and any title above it."""
    if not lines:
        raise InputError(Cause.EMPTY)
    headers = [(i, m[1]) for i, (_, text) in enumerate(lines) if (m := _HEADER.fullmatch(text))]
    if not headers:
        raise InputError(Cause.NO_HEADER)
    # A title such as "Kapall 2026" looks like a header; the real one is the last before a setting.
    settings = (i for i in range(headers[0][0], len(lines)) if _is_setting(lines[i][1]))
    first_setting = next(settings, len(lines))
    index, version = [header for header in headers if header[0] < first_setting][-1]
    if version != str(VERSION):
        raise InputError(Cause.UNKNOWN_VERSION, version, line=lines[index][0])
    body = lines[index + 1 :]
    # A setting found only above the header is no title: to ignore it would open another game.
    given = {_key_of(text) for _, text in body}
    return [(n, t) for n, t in lines[:index] if _is_setting(t) and _key_of(t) not in given] + body


def _is_setting(text: str) -> bool:
    return _SETTING.fullmatch(text) is not None


def _key_of(text: str) -> str | None:
    key, colon, _ = text.partition(":")
    return key.strip().lower() if colon else None


def _fields(lines: list[Line]) -> dict[str, list[Line]]:
    fields: dict[str, list[Line]] = {}
    current = None
    for number, text in lines:
        key = _key_of(text)
        if key is None:
            if current != "moves":
                raise InputError(Cause.STRAY_LINE, text, line=number)
            fields["moves"].append((number, text))
        elif key not in _KEYS:
            raise InputError(Cause.UNKNOWN_KEY, key, line=number)
        elif key in fields:
            raise InputError(Cause.REPEATED_KEY, key, line=number)
        else:
            current = key
            fields[key] = [(number, text.partition(":")[2].strip())]
    return fields


def _choice(field: list[Line] | None, allowed: tuple[str, ...], default: str, cause: Cause) -> str:
    if field is None:
        return default
    number, text = field[0]
    if text.lower() not in allowed:
        raise InputError(cause, text, line=number)
    return text.lower()


def _legal_line(position: Position, lines: list[Line]) -> tuple[Move, ...]:
    moves: list[Move] = []
    for number, text in lines:
        for word in re.sub(r" ?-+ ?", "-", text).replace(",", " ").split():
            try:
                move = parse_move(word)
                position = apply(position, move)
            except (InputError, IllegalMoveError) as error:
                cause = error.cause if isinstance(error, InputError) else Cause.ILLEGAL_MOVE
                raise InputError(cause, word, number=len(moves) + 1, line=number) from None
            moves.append(move)
    return tuple(moves)
