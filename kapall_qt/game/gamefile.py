"""The `.kapall` game file: written one way, read as people really save and type it."""

import re
import textwrap
from pathlib import Path
from typing import NamedTuple

from kapall_qt.game.automatic import finishes_itself
from kapall_qt.game.deal import lay_out, parse_deal
from kapall_qt.game.errors import Cause, InputError
from kapall_qt.game.moves import IllegalMoveError, Move, apply, apply_all
from kapall_qt.game.notation import format_line, parse_move
from kapall_qt.game.position import Position, Rules
from kapall_qt.game.text_lines import Line, clean_lines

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


class GameFile(NamedTuple):
    deal: int
    rules: Rules = Rules()
    line: tuple[Move, ...] = ()

    def position(self) -> Position:
        return apply_all(lay_out(self.deal, self.rules), self.line)

    def is_decided(self) -> bool:
        """Whether it is won, or has only the automatic finish left."""
        return finishes_itself(self.position())


def write_game(game: GameFile) -> str:
    moves = textwrap.fill(f"moves: {format_line(game.line)}", 78, break_on_hyphens=False)
    return (
        f"kapall {VERSION}\ndeal: {game.deal}\ndraw: {game.rules.draw}\n"
        f"passes: {game.rules.passes_label}\n{moves}\n"
    )


def load_game(path: Path, own_rules: Rules = _PLAIN_RULES) -> GameFile:
    try:
        if path.is_dir():
            raise InputError(Cause.FOLDER)
        with path.open("rb") as file:
            return read_game(file.read(SIZE_LIMIT + 1), own_rules)
    except FileNotFoundError:
        raise InputError(Cause.MISSING) from None
    except OSError as error:
        raise InputError(Cause.UNREADABLE, error.strerror or str(error)) from None


def read_typed(text: str, own_rules: Rules) -> GameFile:
    """What is typed or pasted: a deal number, or anything that a file may hold."""
    is_one_short_line = len(text.strip().splitlines()) == 1 and len(text) < _LONGEST_NUMBER
    if is_one_short_line:
        return GameFile(parse_deal(text), own_rules)
    return read_game(text.encode(errors="replace"), own_rules)


def read_game(data: bytes, own_rules: Rules = _PLAIN_RULES) -> GameFile:
    """Return a game whose every move is legal, or raise InputError.

    A board or a deck string holds no rules, and gets `own_rules`.
    """
    if len(data) > SIZE_LIMIT:
        raise InputError(Cause.TOO_LARGE)
    lines = clean_lines(data)
    # A title such as "Kapall 2026" looks like a header, but only a game file has a deal's key.
    if not any(_key_of(text) in ("deal", "moves") for _, text in lines):
        from kapall_qt.game.board import read_own_deal  # which no launch should wait for

        if deal := read_own_deal(lines):
            return GameFile(deal, own_rules)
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
    return GameFile(deal, rules, _legal_line(lay_out(deal, rules), fields.get("moves", [])))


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
