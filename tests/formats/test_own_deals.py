import json
import random

import pytest

from kapall_qt.cli import main
from kapall_qt.formats.errors import InputError
from kapall_qt.formats.gamefile import read_game, read_typed, write_game
from kapall_qt.formats.notation import parse_deal
from kapall_qt.game.cards import DECK
from kapall_qt.game.deal import OWN_DEALS, lay_out, own_deal
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from tests.support.games import BOARD

PINNED = 125602658894843201420159890805246228645730281042669541358373407316601
DEAL_1 = lay_out(1, Rules())
STOCK, *COLUMNS = BOARD.splitlines()
TYPED = BOARD.replace("<", "").replace(">", "")


def deck_string(position):
    columns = [down + up for down, up in position.columns]
    rows = [column[row] for row in range(7) for column in columns[row:]]
    return "".join(
        f"{c.rank:02}{'CDHS'.index(c.suit.letter) + 1}" for c in (*rows, *position.stock)
    )


DIGITS = deck_string(DEAL_1)
FORMS = {
    "board": BOARD,
    "no brackets": TYPED,
    "lower case and tens": TYPED.replace("T", "10").replace("10alon", "Stock").lower(),
    "symbols": TYPED.replace("Talon", "")
    .translate(str.maketrans("SHCD", "♠♥♣♦"))
    .replace(":", "Stokkur:"),
    "stock last": "\n".join([*COLUMNS, STOCK]),
    "stock unnamed": BOARD.removeprefix("Talon: "),
    "stock wrapped": BOARD.replace("Talon: ", "Stock:\n").replace(" JH ", "\nJH "),
    "commas": TYPED.replace(" ", ", ").replace(":,", ":"),
    "numbered columns": "\n".join([STOCK, *(f"{n}: {c}" for n, c in enumerate(COLUMNS, 1))]),
    "titles": f"Kapall 2026\nMy kitchen table, 3 May\n\n{BOARD}\n# the end",
    "deck string": DIGITS,
    "deck string wrapped": f"Deal of 2026\n{DIGITS[:80]}\r\n{DIGITS[80:]}\n",
    "deck string spaced": " ".join(DIGITS[i : i + 3] for i in range(0, 156, 3)),
}


def test_the_ranking_never_changes():
    assert (own_deal(DECK), own_deal(DECK[::-1])) == (10**68, OWN_DEALS[-1])
    assert own_deal([*DECK[:50], DECK[51], DECK[50]]) == 10**68 + 1
    assert read_game(BOARD.encode()).deal == PINNED
    assert DIGITS.startswith("123073052111")


def test_any_order_is_a_number_of_69_digits_that_lays_it_out():
    chance = random.Random(1)
    for _ in range(200):
        order = chance.sample(DECK, len(DECK))
        deal = own_deal(order)
        position = lay_out(parse_deal(str(deal)), Rules())
        assert len(str(deal)) == 69
        assert [*position.stock, *(c for down, up in position.columns for c in down + up)] == order
        assert read_game(write_game(Game(deal)).encode()).deal == deal


@pytest.mark.parametrize("number", [10**20, 10**68 - 1, OWN_DEALS.stop, 10**69])
def test_other_long_numbers_are_no_deals(number):
    with pytest.raises(InputError):
        parse_deal(str(number))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_same_deal(form, encoding):
    game = read_game(FORMS[form].encode(encoding), Rules(3))
    assert game.position() == lay_out(1, Rules(3))
    assert read_typed(FORMS[form], Rules(3)) == game


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOARD.replace(" 7S", ""), "missing from the deal: 7S"),
        (BOARD.replace("7S", "7S 7S"), "more than once in the deal: 7S"),
        (BOARD.replace("7S", "7H"), "more than once in the deal: 7H. Missing: 7S"),
        (BOARD.replace("<9S>", "<9X>"), "line 4: '9X' is not a card"),
        (BOARD.replace("QH\n<7H> TS", "QH <7H>\nTS"), "line 2: column 1 needs a line"),
        (BOARD.replace("<7H> TS", "TS <7H>"), "line 3: column 2 must end with its face-up card"),
        ("\n".join([STOCK, *TYPED.splitlines()[:0:-1]]), "line 2: column 1 needs a line"),
        (DIGITS[:-1], "156 digits, not 155"),
        (DIGITS[:-3], "missing from the deal: 6H"),
        ("143" + DIGITS[3:], "'143' is not a card"),
    ],
    ids=range(10),
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_game(text.encode())


def test_a_number_sign_is_no_comment_in_a_deal():
    assert parse_deal("#37547") == read_game(b"kapall 1\ndeal: #37547 # mine").deal == 37547


@pytest.mark.parametrize("command", ["show", "hint"])
def test_the_command_line_takes_a_board_with_a_draw(tmp_path, capsys, command):
    (tmp_path / "board.txt").write_text(BOARD)
    assert main([command, str(tmp_path / "board.txt"), "--draw", "3", "--json"]) == 0
    told = json.loads(capsys.readouterr().out)
    assert (told["deal"], told["draw"]) == (PINNED, 3)
