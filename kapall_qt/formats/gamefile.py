"""The `.kapall` game file: written one way, and read as people really save and type it."""

import json
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from itertools import compress
from pathlib import Path

from kapall_qt.formats.board import read_board, write_board
from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.formats.notation import NumberedLine, format_line, parse_card, parse_deal, parse_move
from kapall_qt.formats.solver_forms import read_deck_string, read_json, read_printout
from kapall_qt.game.board import Board, UnnamedCardError
from kapall_qt.game.cards import Card
from kapall_qt.game.deal import Deal
from kapall_qt.game.moves import IllegalMoveError
from kapall_qt.game.position import Rules, StatedRules
from kapall_qt.game.session import Game, Replay

DEAL_VERSION, BOARD_VERSION = "1", "3"  # A game is written in the lowest that can hold it.
SIZE_LIMIT = 1024 * 1024
LONGEST_BOARD = 50_000  # characters, without comments
SUFFIX = ".kapall"
DRAWS = {"1": 1, "3": 3}
PASSES = {"1": 1, "3": 3, "unlimited": None}

_PLAIN_RULES = Rules()
_LONGEST_NUMBER = 100  # an own deal's, grouped in thousands
_RULE_KEYS = ("draw", "passes", "pass")
_DEAL_KEYS = ("deal", "draw", "passes", "moves")
_BOARD_KEYS = (*_RULE_KEYS, "shown", "moves")
_LIST_KEYS = ("shown", "moves")  # These may go on over several lines.
_LAST_PASS = 999_999
_HEADER = re.compile(r"kapall ?:? ?v?([0-9][0-9.]*)", re.IGNORECASE)
_SETTING = re.compile(r"(deal|draw|passes) ?: ?([0-9][0-9., ]*|unlimited)", re.IGNORECASE)
# Beside a board, people also write "Draw 3" and "passes = 3".
_RULE = re.compile(r"(draw|passes|pass)(?: ?[:=] ?| ?(?=(?:[0-9]+|unlimited)$))(.*)", re.IGNORECASE)
# In "deal: #37547" the sign starts no comment.
_NUMBER_SIGN = re.compile(r"^(\s*deal\s*:\s*)#(?=[0-9])", re.IGNORECASE)
# Pasted text may bring a terminal's colour codes, or a forum's fences around code.
_MARKUP = re.compile(r"\x1b\[[0-9;]*m|```[a-z]*")
# The surrogates stand for the dashes, the hard space and the soft hyphen of Windows-1252.
_ODD_CHARACTERS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−﹘﹣⁃\udc96\udc97", "-")
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\ufe0e\ufe0f\x1a\udcad", "")
    | {"\udca0": " "}
)

Fields = dict[str, list[NumberedLine]]


def write_game(game: Game) -> str:
    def listed(key: str, words: str) -> str:
        return textwrap.fill(f"{key}: {words}", 78, break_on_hyphens=False) + "\n"

    moves = listed("moves", format_line(game.line))
    if isinstance(game.deal, Board):
        shown = listed("shown", " ".join(map(str, game.named_cards()))) * bool(game.deal.unknown)
        board = write_board(game.deal.masked()._replace(rules=game.rules))
        return f"kapall {BOARD_VERSION}\n{board}{shown}{moves}"
    rules = f"draw: {game.rules.draw}\npasses: {game.rules.passes_label}"
    return f"kapall {DEAL_VERSION}\ndeal: {game.deal}\n{rules}\n{moves}"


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
    if is_one_short_line and "{" not in text:
        return Game(parse_deal(text), usual)
    return read_game(text.encode(errors="replace"), usual)


def read_game(data: bytes, usual: Rules = _PLAIN_RULES) -> Game:
    """Return a game whose every move is legal, or raise InputError.

    A board, or another solver's form, gets the `usual` rules wherever it states none.
    """
    if len(data) > SIZE_LIMIT:
        raise InputError(Cause.TOO_LARGE)
    lines = list(_clean_lines(data))
    # A title such as "Kapall 2026" looks like a header, but only a game file has these keys.
    if not any(_key_of(text) in ("deal", *_LIST_KEYS) for _, text in lines):
        rules = {n: f"{rule[1]}: {rule[2]}" for n, text in lines if (rule := _RULE.fullmatch(text))}
        cards = [line for line in lines if line[0] not in rules]
        if game := _read_cards(cards, _fields(list(rules.items()), _RULE_KEYS), usual):
            return game
    version, lines = _after_header(lines)
    if version == BOARD_VERSION:
        cards = _board_lines(lines)
        fields = _fields(sorted(set(lines) - set(cards)), _BOARD_KEYS)
        if (game := _read_cards(cards, fields, _PLAIN_RULES)) is None:
            raise InputError(Cause.NO_BOARD)
    else:
        fields = _fields(lines, _DEAL_KEYS)
        game = Game(_stated_deal(fields), _PLAIN_RULES.under(_stated_rules(fields)))
    return _with_moves(game.deal, game.rules, fields)


def _read_cards(lines: list[NumberedLine], fields: Fields, usual: Rules) -> Game | None:
    if sum(len(text) for _, text in lines) > LONGEST_BOARD:
        raise InputError(Cause.LONG_BOARD, number=LONGEST_BOARD)
    rules = usual.under(_stated_rules(fields))
    turnovers = _stated_turnovers(fields, rules)
    for read in (read_json, read_deck_string, read_printout, read_board):
        if deal := read(lines, rules, turnovers):
            return Game(deal, rules)
    return None


def _board_lines(lines: list[NumberedLine]) -> list[NumberedLine]:
    """Return those that are neither a setting nor the rest of one."""
    found, is_in_list = [], False
    for line in lines:
        if (key := _key_of(line[1])) is not None:
            is_in_list = key in _LIST_KEYS
        if key not in _BOARD_KEYS and not is_in_list:
            found.append(line)
    return found


def _clean_lines(data: bytes) -> Iterator[NumberedLine]:
    """Yield the lines without comments, odd spaces and odd dashes, and skip the empty ones."""
    try:
        text = data.decode(json.detect_encoding(data), "surrogateescape").rstrip("\0")
    except UnicodeDecodeError:
        raise InputError(Cause.BINARY) from None
    if re.search("[\0-\x08]", text):
        raise InputError(Cause.BINARY)
    lines = _MARKUP.sub("", text).translate(_ODD_CHARACTERS).splitlines()
    for number, line in compress(enumerate(lines, 1), lines):
        # Normalising a long run of accents at once is quadratic, so it goes by characters.
        if not line.isascii():
            line = "".join(unicodedata.normalize("NFKC", character) for character in line)
        if content := " ".join(_NUMBER_SIGN.sub(r"\1", line).partition("#")[0].split()):
            yield number, content


def _after_header(lines: list[NumberedLine]) -> tuple[str, list[NumberedLine]]:
    """Return the version, and the lines without the header and any title above it."""
    if not lines:
        raise InputError(Cause.EMPTY)
    headers = [(i, m[1]) for i, (_, text) in enumerate(lines) if (m := _HEADER.fullmatch(text))]
    if not headers:
        raise InputError(Cause.NO_HEADER)
    # A title such as "Kapall 2026" looks like a header; the real one is the last before a setting.
    settings = (i for i in range(headers[0][0], len(lines)) if _SETTING.fullmatch(lines[i][1]))
    first_setting = next(settings, len(lines))
    index, version = [header for header in headers if header[0] < first_setting][-1]
    if version not in (DEAL_VERSION, BOARD_VERSION):
        raise InputError(Cause.UNKNOWN_VERSION, version, line=lines[index][0])
    body = lines[index + 1 :]
    # A setting above the header counts, unless it only repeats one below, as a title may.
    below = {text.replace(" ", "").lower() for _, text in body}
    above = [(number, text) for number, text in lines[:index] if _SETTING.fullmatch(text)]
    kept = [line for line in above if line[1].replace(" ", "").lower() not in below]
    return version, kept + body


def _key_of(text: str) -> str | None:
    key, colon, _ = text.partition(":")
    return key.strip().lower() if colon else None


def _fields(lines: list[NumberedLine], keys: tuple[str, ...]) -> Fields:
    fields: Fields = {}
    current = ""
    for number, text in lines:
        key = _key_of(text)
        if key is None:
            if current not in _LIST_KEYS:
                raise InputError(Cause.STRAY_LINE, text, line=number)
            fields[current].append((number, text))
        elif key not in keys:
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


def _stated_deal(fields: Fields) -> int:
    if "deal" not in fields:
        raise InputError(Cause.MISSING_KEY, "deal")
    number, text = fields["deal"][0]
    try:
        return parse_deal(text)
    except InputError as error:
        error.line = number
        raise


def _stated_turnovers(fields: Fields, rules: Rules) -> int:
    for number, text in fields.get("pass", ()):
        if not (re.fullmatch("[0-9]{1,6}", text) and 0 < int(text) <= (rules.passes or _LAST_PASS)):
            raise InputError(Cause.BAD_PASS, text, line=number)
        return int(text) - 1
    return 0


def _shown_cards(fields: Fields) -> Iterator[Card]:
    for number, text in fields.get("shown", ()):
        for word in text.replace(",", " ").split():
            if (card := parse_card(word)) is None:
                raise InputError(Cause.NOT_A_CARD, word, line=number)
            yield card


def _with_moves(deal: Deal, rules: Rules, fields: Fields) -> Game:
    replay, count = Replay(deal, rules, list(_shown_cards(fields))), 0
    for number, text in fields.get("moves", ()):
        for word in re.sub(r" ?-+ ?", "-", text).replace(",", " ").split():
            count += 1
            try:
                replay.make(parse_move(word))
            except InputError as error:
                raise InputError(error.cause, word, number=count, line=number) from None
            except IllegalMoveError as error:
                is_unnamed = isinstance(error, UnnamedCardError)
                cause = Cause.UNNAMED_CARD if is_unnamed else Cause.ILLEGAL_MOVE
                raise InputError(cause, word, number=count, line=number) from None
    if replay.named_left:
        raise InputError(Cause.NEVER_SHOWN, " ".join(map(str, replay.named_left)))
    return replay.game
