"""The `.kapall` game file: written one way, and read as people really save and type it."""

import json
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from kapall_qt.formats.board import read_own_deal
from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.formats.notation import NumberedLine, format_line, parse_deal, parse_move
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import IllegalMoveError, Move, apply
from kapall_qt.game.position import Position, Rules, StatedRules
from kapall_qt.game.session import Game

VERSION = 1
SIZE_LIMIT = 1024 * 1024
SUFFIX = ".kapall"
DRAWS = {"1": 1, "3": 3}
PASSES = {"1": 1, "3": 3, "unlimited": None}

_PLAIN_RULES = Rules()
_LONGEST_NUMBER = 100  # an own deal's, grouped in thousands
_KEYS = ("deal", "draw", "passes", "moves")
_HEADER = re.compile(r"kapall ?:? ?v?([0-9][0-9.]*)", re.IGNORECASE)
_SETTING = re.compile(r"(deal|draw|passes) ?: ?([0-9][0-9., ]*|unlimited)", re.IGNORECASE)
# Beside a board, people also write "Draw 3" and "passes = 3".
_RULE = re.compile(r"(draw|passes)(?: ?[:=] ?| ?(?=(?:[0-9]+|unlimited)$))(.*)", re.IGNORECASE)
# In "deal: #37547" the sign starts no comment.
_NUMBER_SIGN = re.compile(r"^(\s*deal\s*:\s*)#(?=[0-9])", re.IGNORECASE)
# The surrogates stand for the dashes, the hard space and the soft hyphen of Windows-1252.
_ODD_CHARACTERS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−﹘﹣⁃\udc96\udc97", "-")
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\ufe0e\ufe0f\x1a\udcad", "")
    | {"\udca0": " "}
)

Fields = dict[str, list[NumberedLine]]


def write_game(game: Game) -> str:
    moves = textwrap.fill(f"moves: {format_line(game.line)}", 78, break_on_hyphens=False)
    return (
        f"kapall {VERSION}\ndeal: {game.deal}\ndraw: {game.rules.draw}\n"
        f"passes: {game.rules.passes_label}\n{moves}\n"
    )


def load_game(path: Path, usual: Rules = _PLAIN_RULES, asked: StatedRules | None = None) -> Game:
    """Read a file as `read_game` does, and refuse it if its rules are not those `asked` for."""
    asked = asked or {}
    try:
        if path.is_dir():
            raise InputError(Cause.FOLDER)
        with path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except FileNotFoundError:
        raise InputError(Cause.MISSING) from None
    except OSError as error:
        raise InputError(Cause.UNREADABLE, error.strerror or str(error)) from None
    except ValueError:
        raise InputError(Cause.BAD_NAME) from None
    game = read_game(data, usual.under(asked))
    own, wanted = game.rules, game.rules.under(asked)
    if own.draw != wanted.draw:
        raise InputError(Cause.OTHER_DRAW, str(wanted.draw), other=str(own.draw))
    if own.passes != wanted.passes:
        raise InputError(Cause.OTHER_PASSES, str(wanted.passes_label), other=str(own.passes_label))
    return game


def read_typed(text: str, usual: Rules) -> Game:
    """Read what is typed or pasted: a deal number, or anything that a file may hold."""
    is_one_short_line = len(text.strip().splitlines()) == 1 and len(text) < _LONGEST_NUMBER
    if is_one_short_line:
        return Game(parse_deal(text), usual)
    return read_game(text.encode(errors="replace"), usual)


def read_game(data: bytes, usual: Rules = _PLAIN_RULES) -> Game:
    """Return a game whose every move is legal, or raise InputError.

    A board or a deck string gets the `usual` rules wherever it states none.
    """
    if len(data) > SIZE_LIMIT:
        raise InputError(Cause.TOO_LARGE)
    lines = list(_clean_lines(data))
    # A title such as "Kapall 2026" looks like a header, but only a game file has a deal's key.
    if not any(_key_of(text) in ("deal", "moves") for _, text in lines):
        rules = {n: f"{rule[1]}: {rule[2]}" for n, text in lines if (rule := _RULE.fullmatch(text))}
        if deal := read_own_deal([line for line in lines if line[0] not in rules]):
            return Game(deal, usual.under(_stated_rules(_fields(list(rules.items())))))
    fields = _fields(_after_header(lines))
    if "deal" not in fields:
        raise InputError(Cause.NO_DEAL)
    number, text = fields["deal"][0]
    try:
        deal = parse_deal(text)
    except InputError as error:
        error.line = number
        raise
    own = _PLAIN_RULES.under(_stated_rules(fields))
    return Game(deal, own, _legal_moves(lay_out(deal, own), fields.get("moves", [])))


def _clean_lines(data: bytes) -> Iterator[NumberedLine]:
    """Yield the lines without comments, odd spaces and odd dashes, and skip the empty ones."""
    try:
        text = data.decode(json.detect_encoding(data), "surrogateescape").rstrip("\0")
    except UnicodeDecodeError:
        raise InputError(Cause.BINARY) from None
    if re.search("[\0-\x08]", text):
        raise InputError(Cause.BINARY)
    for number, line in enumerate(text.translate(_ODD_CHARACTERS).splitlines(), 1):
        # Normalising a long run of accents at once is quadratic, so it goes by characters.
        if not line.isascii():
            line = "".join(unicodedata.normalize("NFKC", character) for character in line)
        if content := " ".join(_NUMBER_SIGN.sub(r"\1", line).partition("#")[0].split()):
            yield number, content


def _after_header(lines: list[NumberedLine]) -> list[NumberedLine]:
    """Drop the header and any title above it."""
    if not lines:
        raise InputError(Cause.EMPTY)
    headers = [(i, m[1]) for i, (_, text) in enumerate(lines) if (m := _HEADER.fullmatch(text))]
    if not headers:
        raise InputError(Cause.NO_HEADER)
    # A title such as "Kapall 2026" looks like a header; the real one is the last before a setting.
    settings = (i for i in range(headers[0][0], len(lines)) if _SETTING.fullmatch(lines[i][1]))
    first_setting = next(settings, len(lines))
    index, version = [header for header in headers if header[0] < first_setting][-1]
    if version != str(VERSION):
        raise InputError(Cause.UNKNOWN_VERSION, version, line=lines[index][0])
    body = lines[index + 1 :]
    # A setting above the header counts, unless it only repeats one below, as a title may.
    below = {text.replace(" ", "").lower() for _, text in body}
    above = [(number, text) for number, text in lines[:index] if _SETTING.fullmatch(text)]
    return [line for line in above if line[1].replace(" ", "").lower() not in below] + body


def _key_of(text: str) -> str | None:
    key, colon, _ = text.partition(":")
    return key.strip().lower() if colon else None


def _fields(lines: list[NumberedLine]) -> Fields:
    fields: Fields = {}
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


def _stated_rules(fields: Fields) -> StatedRules:
    stated = StatedRules()
    for number, text in fields.get("draw", ()):
        if text not in DRAWS:
            raise InputError(Cause.BAD_DRAW, text, line=number)
        stated["draw"] = DRAWS[text]
    for number, text in fields.get("passes", ()):
        if text.lower() not in PASSES:
            raise InputError(Cause.BAD_PASSES, text, line=number)
        stated["passes"] = PASSES[text.lower()]
    return stated


def _legal_moves(position: Position, lines: list[NumberedLine]) -> tuple[Move, ...]:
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
