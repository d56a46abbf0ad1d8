"""The `.kapall` game file: written one way, read as people really save and type it."""

import codecs
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.formats.notation import NumberedLine, format_line, parse_deal, parse_move
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import IllegalMoveError, Move, apply
from kapall_qt.game.position import Position, Rules
from kapall_qt.game.session import Game

VERSION = 1
SIZE_LIMIT = 1024 * 1024
SUFFIX = ".kapall"

_PLAIN_RULES = Rules()
_LONGEST_NUMBER = 100  # an own deal's, grouped in thousands
_KEYS = ("deal", "draw", "passes", "moves")
_DRAWS = {"1": 1, "3": 3}
_PASSES = {"1": 1, "3": 3, "unlimited": None}
_HEADER = re.compile(r"kapall ?:? ?v?([0-9][0-9.]*)", re.IGNORECASE)
_SETTING = re.compile(r"(deal|draw|passes) ?: ?([0-9][0-9., ]*|unlimited)", re.IGNORECASE)

# In "deal: #37547" the sign starts no comment.
_NUMBER_SIGN = re.compile(r"^(\s*deal\s*:\s*)#(?=[0-9])", re.IGNORECASE)
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−﹘﹣⁃"), "-")
_INVISIBLES = dict.fromkeys(
    map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\ufe0e\ufe0f\x1a")
)


def write_game(game: Game) -> str:
    moves = textwrap.fill(f"moves: {format_line(game.line)}", 78, break_on_hyphens=False)
    return (
        f"kapall {VERSION}\ndeal: {game.deal}\ndraw: {game.rules.draw}\n"
        f"passes: {game.rules.passes_label}\n{moves}\n"
    )


def load_game(path: Path, own_rules: Rules = _PLAIN_RULES) -> Game:
    try:
        if path.is_dir():
            raise InputError(Cause.FOLDER)
        with path.open("rb") as file:
            return read_game(file.read(SIZE_LIMIT + 1), own_rules)
    except FileNotFoundError:
        raise InputError(Cause.MISSING) from None
    except OSError as error:
        raise InputError(Cause.UNREADABLE, error.strerror or str(error)) from None


def read_typed(text: str, own_rules: Rules) -> Game:
    """What is typed or pasted: a deal number, or anything that a file may hold."""
    is_one_short_line = len(text.strip().splitlines()) == 1 and len(text) < _LONGEST_NUMBER
    if is_one_short_line:
        return Game(parse_deal(text), own_rules)
    return read_game(text.encode(errors="replace"), own_rules)


def read_game(data: bytes, own_rules: Rules = _PLAIN_RULES) -> Game:
    """Return a game whose every move is legal, or raise InputError.

    A board or a deck string holds no rules, and gets `own_rules`.
    """
    if len(data) > SIZE_LIMIT:
        raise InputError(Cause.TOO_LARGE)
    lines = clean_lines(data)
    # A title such as "Kapall 2026" looks like a header, but only a game file has a deal's key.
    if not any(_key_of(text) in ("deal", "moves") for _, text in lines):
        from kapall_qt.formats.board import read_own_deal

        if deal := read_own_deal(lines):
            return Game(deal, own_rules)
    fields = _fields(_after_header(lines))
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
    return Game(deal, rules, _legal_line(lay_out(deal, rules), fields.get("moves", [])))


def _after_header(lines: list[NumberedLine]) -> list[NumberedLine]:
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


def _fields(lines: list[NumberedLine]) -> dict[str, list[NumberedLine]]:
    fields: dict[str, list[NumberedLine]] = {}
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


def _choice(
    field: list[NumberedLine] | None, allowed: tuple[str, ...], default: str, cause: Cause
) -> str:
    if field is None:
        return default
    number, text = field[0]
    if text.lower() not in allowed:
        raise InputError(cause, text, line=number)
    return text.lower()


def _legal_line(position: Position, lines: list[NumberedLine]) -> tuple[Move, ...]:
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


def clean_lines(data: bytes) -> list[NumberedLine]:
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


def _clean(text: str) -> Iterator[NumberedLine]:
    plain = text.translate(_DASHES | _INVISIBLES)
    for number, line in enumerate(plain.splitlines(), 1):
        # One character at a time: normalising a long run of accents at once is quadratic.
        if not line.isascii():
            line = "".join(unicodedata.normalize("NFKC", character) for character in line)
        if content := " ".join(_NUMBER_SIGN.sub(r"\1", line).partition("#")[0].split()):
            yield number, content
