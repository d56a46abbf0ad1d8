"""The `.kapall` game file: written one way, and read as people really save and type it."""

import json
import math
import re
import textwrap
import unicodedata
from collections.abc import Iterator
from itertools import compress
from pathlib import Path

from kapall_qt.formats.board import is_all_cards, names_cards, read_board, write_board
from kapall_qt.formats.errors import Cause, InputError, unreadable
from kapall_qt.formats.json_forms import read_json
from kapall_qt.formats.notation import NumberedLine, format_line, parse_card, parse_deal, parse_move
from kapall_qt.formats.solver_forms import read_deck_string, read_printout
from kapall_qt.formats.stated_rules import Stated, is_rule_key, read_rules, speaks_of_rules
from kapall_qt.game.board import Board, UnnamedCardError
from kapall_qt.game.cards import Card
from kapall_qt.game.deal import Deal, lay_out
from kapall_qt.game.moves import IllegalMoveError, is_legal
from kapall_qt.game.position import Rules, StatedRules
from kapall_qt.game.session import Action, ActionKind, Game, Session, Setup

DEAL_VERSION, BOARD_VERSION = "1", "3"  # A game is written in the lowest that can hold it.
SIZE_LIMIT = 1024 * 1024
LONGEST_BOARD = 50_000  # characters, without comments
SUFFIX = ".kapall"
PASSES = {"1": 1, "3": 3, "unlimited": None}

_PLAIN_RULES = Rules()
_LONGEST_NUMBER = 100  # an own deal's, grouped in thousands
_LIST_KEYS = ("shown", "moves")  # These may go on over several lines.
_HEADER = re.compile(r"kapall ?:? ?v?([0-9][0-9.]*)", re.IGNORECASE)
_DEAL = re.compile(r"deal ?: ?[0-9][0-9., ]*", re.IGNORECASE)
_MOVES = re.compile(r"shown ?:|moves ?:(?! ?[0-9]+\b)", re.IGNORECASE)  # not a solver's count
# In "deal: #37547" and within quotes, the sign starts no comment.
_NUMBER_SIGN = re.compile(r"^(\s*deal\s*:\s*)#(?=[0-9])", re.IGNORECASE)
_BEFORE_COMMENT = re.compile(r'(?:[^#"“„]++|["“„][^"“”„]*+["“”]|[^#])*+')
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
    except (OSError, ValueError) as error:
        raise unreadable(error) from None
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
    lines, comments = _clean_lines(data)
    # A title such as "Kapall 2026" looks like a header, but only a game file has these keys.
    has_header = any(_HEADER.fullmatch(text) for _, text in lines)
    is_game_file = any(
        _MOVES.match(text) or (has_header and _key_of(text) in ("deal", "moves"))
        for _, text in lines
    )
    if not is_game_file:
        deal, remarks = _read_cards(lines)
        if deal:
            return _under(deal, read_rules(remarks, comments=comments), usual)
    return _read_game_file(lines, comments)


def _read_game_file(lines: list[NumberedLine], comments: list[NumberedLine]) -> Game:
    version, titles, body = _split_at_header(lines)
    others, listed = _split_off_lists(body)
    _check_length([*titles, *others])
    fields = _fields(listed, _LIST_KEYS if version == BOARD_VERSION else ("moves",))
    # A comment on a move may well speak of a draw, and "# draw: 3" is a key that is switched off.
    first_move = listed[0][0] if listed else math.inf
    comments = [line for line in comments if line[0] < first_move and not is_rule_key(line[1])]
    if version == BOARD_VERSION:
        deal, remarks = _read_cards(others)
        if deal is None:
            raise InputError(Cause.NO_BOARD)
    else:
        remarks = [line for line in others if _is_remark(line[1])]
        deal = _stated_deal(_fields(sorted(set(others) - set(remarks)), ("deal",)))
    stated = read_rules(remarks, titles, comments)
    if version == DEAL_VERSION and stated.present_pass > 1:
        raise InputError(Cause.PASS_OF_DEAL, str(stated.present_pass), line=stated.pass_line)
    return _with_moves(_under(deal, stated, _PLAIN_RULES), fields)


def _read_cards(lines: list[NumberedLine]) -> tuple[Deal | None, list[NumberedLine]]:
    """Return the cards in whichever form they are, and the lines that may state their rules."""
    _check_length(lines)
    if found := read_json(lines):
        return found
    cards = [line for line in lines if not _is_remark(line[1])]
    return read_deck_string(cards) or read_printout(cards) or read_board(cards), lines


def _is_remark(text: str) -> bool:
    """Whether the line speaks of the rules, and holds neither a deal nor a pile."""
    is_deal = _key_of(text) == "deal" or sum(map(str.isdigit, text)) > _LONGEST_NUMBER
    return speaks_of_rules(text) and not is_deal and not names_cards(text)


def _check_length(lines: list[NumberedLine]) -> None:
    if sum(len(text) for _, text in lines) > LONGEST_BOARD:
        raise InputError(Cause.LONG_BOARD, number=LONGEST_BOARD)


def _under(deal: Deal, stated: Stated, usual: Rules) -> Game:
    """In a later pass, even the cards of a fresh deal are a position."""
    rules = usual.under(stated.rules)
    turnovers = stated.turnovers(rules)
    if isinstance(deal, int) and not turnovers:
        return Game(deal, rules)
    position = lay_out(deal, rules)._replace(turnovers=turnovers)
    return Game(
        Board(position) if isinstance(deal, int) else deal._replace(position=position), rules
    )


def _split_off_lists(lines: list[NumberedLine]) -> tuple[list[NumberedLine], list[NumberedLine]]:
    """Return the other lines, and those of the moves and the shown cards."""
    others: list[NumberedLine] = []
    listed: list[NumberedLine] = []
    is_in_list = False
    for line in lines:
        if (key := _key_of(line[1])) is not None:
            is_in_list = key in _LIST_KEYS
        (listed if is_in_list else others).append(line)
    return others, listed


def _clean_lines(data: bytes) -> tuple[list[NumberedLine], list[NumberedLine]]:
    """Return the lines that are not empty, without odd spaces and dashes, and their comments."""
    try:
        text = data.decode(json.detect_encoding(data), "surrogateescape").rstrip("\0")
    except UnicodeDecodeError:
        raise InputError(Cause.BINARY) from None
    if re.search("[\0-\x08]", text):
        raise InputError(Cause.BINARY)
    written = _MARKUP.sub("", text).translate(_ODD_CHARACTERS).splitlines()
    lines, comments = [], []
    for number, line in compress(enumerate(written, 1), written):
        # Normalising a long run of accents at once is quadratic, so it goes by characters.
        if not line.isascii():
            line = "".join(unicodedata.normalize("NFKC", character) for character in line)
        content, comment = _split_off_comment(" ".join(line.split()))
        if content:
            lines.append((number, content))
        if comment:
            comments.append((number, comment))
    return lines, comments


def _split_off_comment(line: str) -> tuple[str, str]:
    """In a row of cards, "##" is an unknown one."""
    if "#" not in line or ("##" in line and line.strip("# ") and is_all_cards(line)):
        return line, ""
    line = _NUMBER_SIGN.sub(r"\1", line)
    end = found.end() if (found := _BEFORE_COMMENT.match(line)) else 0
    return line[:end].strip(), line[end:].strip("# ")


def _split_at_header(
    lines: list[NumberedLine],
) -> tuple[str, list[NumberedLine], list[NumberedLine]]:
    """Return the version, the title above the header, and the rest."""
    if not lines:
        raise InputError(Cause.EMPTY)
    headers = [(i, m[1]) for i, (_, text) in enumerate(lines) if (m := _HEADER.fullmatch(text))]
    if not headers:
        raise InputError(Cause.NO_HEADER)
    # A title such as "Kapall 2026" looks like a header; the real one is the last before the deal.
    deal_lines = (i for i in range(headers[0][0], len(lines)) if _DEAL.fullmatch(lines[i][1]))
    first_deal = next(deal_lines, len(lines))
    index, version = [header for header in headers if header[0] < first_deal][-1]
    if version not in (DEAL_VERSION, BOARD_VERSION):
        raise InputError(Cause.UNKNOWN_VERSION, version, line=lines[index][0])
    titles, body = lines[:index], lines[index + 1 :]
    # A deal above the header counts, unless it only repeats the one below, as a title may.
    below = {text.replace(" ", "").lower() for _, text in body}
    deals = [line for line in titles if _DEAL.fullmatch(line[1])]
    kept = [line for line in deals if line[1].replace(" ", "").lower() not in below]
    return version, titles, kept + body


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


def _stated_deal(fields: Fields) -> int:
    if "deal" not in fields:
        raise InputError(Cause.MISSING_KEY, "deal")
    number, text = fields["deal"][0]
    try:
        return parse_deal(text)
    except InputError as error:
        error.line = number
        raise


def _shown_cards(fields: Fields) -> Iterator[Card]:
    for number, text in fields.get("shown", ()):
        for word in text.replace(",", " ").split():
            if (card := parse_card(word)) is None:
                raise InputError(Cause.NOT_A_CARD, word, line=number)
            yield card


def _with_moves(start: Game, fields: Fields) -> Game:
    session, named, count = Session(Setup(start.deal, start.rules)), list(_shown_cards(fields)), 0
    for number, text in fields.get("moves", ()):
        for word in re.sub(r" ?-+ ?", "-", text).replace(",", " ").split():
            count += 1
            try:
                move = parse_move(word)
                shown = len(session.board.to_name(move)) if is_legal(session.position, move) else 0
                session.perform(Action(ActionKind.PLAY, (move,), tuple(named[:shown])))
                del named[:shown]
            except InputError as error:
                raise InputError(error.cause, word, number=count, line=number) from None
            except IllegalMoveError as error:
                is_unnamed = isinstance(error, UnnamedCardError)
                cause = Cause.UNNAMED_CARD if is_unnamed else Cause.ILLEGAL_MOVE
                raise InputError(cause, word, number=count, line=number) from None
    if named:
        raise InputError(Cause.NEVER_SHOWN, " ".join(map(str, named)))
    return session.as_game()
