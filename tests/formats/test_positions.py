import json
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kapall_qt.cli import main
from kapall_qt.formats.board import write_board
from kapall_qt.formats.errors import InputError
from kapall_qt.formats.gamefile import read_game, write_game
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.board import Board
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.game.session import Action, ActionKind, Game, Session, Setup
from tests.solver.casual import casual_game
from tests.support.games import ALL_RULES, BOARD, DATA
from tests.support.kitchen import RealCards

CASES = DATA / "cases"
TEXT, ARROWS, JSON, UNKNOWN, PRINTOUT = (
    (CASES / name).read_text()
    for name in (
        *("midgame-board.txt", "midgame-arrows.txt", "midgame.json"),
        *("unknown-cards.txt", "printout.txt"),
    )
)
MIDGAME = Game(1, Rules(3), tuple(parse_line("AS-F turn-7 AH-F turn-6 draw"))).position()
FORMS = {
    "board": TEXT,
    "arrows": ARROWS,
    "json": JSON,
    "json, indented, with a title": f"From a solver\n{json.dumps(json.loads(JSON), indent=2)}",
    "json, as a word processor has it": JSON.replace('["', "[“").replace('"]', "”]"),
    "json, from a forum": f"```json\n{JSON}\n```",
    "coloured by a terminal": TEXT.replace("QH", "\x1b[1;31mQH\x1b[0m"),
    "lonelybot": JSON.replace("foundations", "foundation"),
    "lower case": TEXT.lower(),
    "no colons": TEXT.replace("\n: ", "\n"),
    "foundations as cards": TEXT.replace("H-A C-0 D-0 S-A", "AH A♠"),
    "spaced dashes": TEXT.replace("-", " – "),
    "wrapped": TEXT.replace(" 7D ", "\n7D "),
    "piles last": "\n".join([*TEXT.splitlines()[3:], *TEXT.splitlines()[:3]]),
    "one pair of brackets": TEXT.replace("> <", " "),
    "a stray arrow": TEXT.replace(": QH", ": QH <=="),
    "Icelandic": TEXT.replace("Waste", "Úrgangur").replace("Foundations", "Grunnar"),
}


def read(text):
    return read_game(text.encode(), Rules(3))


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_same_position(form):
    assert read(FORMS[form]) == Game(Board(MIDGAME), Rules(3))


def test_a_printout_and_json_of_a_fresh_deal_are_that_deal():
    fresh = read(BOARD).position()
    piles = {
        "tableau piles": [list(map(str, down + up)) for down, up in fresh.columns],
        "stock": list(map(str, fresh.stock[::-1])),
    }
    assert read(PRINTOUT) == read(json.dumps(piles)) == read(BOARD)


def test_named_stock_cards_count_as_seen_and_face_down_ones_never():
    assert [read(text).seens()[0].unseen for text in (UNKNOWN, TEXT, BOARD)] == [21, 19, 45]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("<7H> TS", "7H TS"), "line 5: TS cannot lie on 7H"),
        (TEXT.replace("S-A", "S-2"), "more than once in the deal: 2S"),
        (TEXT.replace("S-A", "S-0"), "missing from the deal: AS"),
        (TEXT.replace("S-A", "X-A"), "line 1: 'X-A' is not a card"),
        (TEXT.replace(": QH\n: <7H>", ": <QH> <7H>"), "7 columns, not 6"),
        (TEXT.replace("AC", "?"), "none of its cards can be unknown"),
        (TEXT.replace(": QH", ":").replace("7S", "7S QH"), "at most 24 cards, not 25"),
        (TEXT.replace("7S 3S ", "").replace("<JD>", "<JD 7S 3S>"), "at most 6 cards lie face down"),
        (UNKNOWN.replace("?? TS", "TS"), "52 cards, known and unknown, not 51"),
        (UNKNOWN.replace("?? TS", "TS ??"), "line 3: column 2 must end with its face-up card"),
        (f"passes: 3\npass: 4\n{TEXT}", "line 2: the pass must be"),
        ((CASES / "two-decks.txt").read_text(), "holds 2 deals"),
        (BOARD * 3, "holds 3 deals"),
        (JSON * 2, "holds 2 deals"),
        (PRINTOUT * 2, "holds 2 deals"),
        (JSON[:-9], "line 1: the JSON is not well formed"),
        (JSON.replace("waste", "reserve"), "the key 'reserve' is unknown"),
        (JSON.replace('["AH"]', '["2H"]'), "2H is out of order on its foundation"),
        (JSON.replace('["QH"]', "5"), "'tableau piles' must hold lists of cards"),
        (JSON.replace('"QH"', "9" * 9000), "is not a card"),
        ('{"stock": []}', "'tableau piles' is missing"),
        ('{"stock": ' + "[" * 40_000, "nested more than 10 levels"),
        ("[" * 40_000, "nested more than 10 levels"),
        ("AS\n" * 30_000, "the limit is 50000 characters"),
        ("kapall 3\nmoves: draw", "the position is missing"),
        (f"kapall 3\n{UNKNOWN}moves: AS-F turn-7", "move 2, 'turn-7', shows an unknown card"),
        (f"kapall 3\n{UNKNOWN}shown: QH\nmoves: AS-F turn-7", "move 2, 'turn-7', shows an unknown"),
        (f"kapall 3\n{UNKNOWN}shown: JS\nmoves: AS-F", "no move shows JS"),
    ],
    ids=range(28),
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_position_reads_back_as_it_was_written(rules):
    for deal in range(1, 6):
        for position in casual_game(deal, rules).positions()[1::4]:
            seen = seen_of(position, set())
            assert read(write_board(position)).position() == position
            assert read(write_board(seen.position)).seens() == [seen]


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_game_with_unknown_cards_reads_back_with_all_that_was_seen_in_it(rules):
    for deal in range(1, 6):
        real, line = RealCards(deal, rules), casual_game(deal, rules).line
        line, typed = line[: random.Random(deal).randrange(len(line))], real.as_typed()
        session = Session(Setup(typed.deal, rules))
        for move in line:
            named = tuple(card for card in real.make(move) if card in session.unknown)
            session.perform(Action(ActionKind.PLAY, (move,), named))
        assert read(write_game(session.as_game())).seens() == Game(deal, rules, line).seens()


def test_a_deal_is_still_written_in_format_1():
    assert write_game(read(BOARD)).startswith("kapall 1\ndeal: ")


@settings(max_examples=500)
@given(st.sampled_from([TEXT, ARROWS, JSON, UNKNOWN, PRINTOUT]), st.data())
def test_any_damage_gives_a_whole_position_or_a_named_error(text, data):
    start = data.draw(st.integers(0, len(text)))
    noise = data.draw(st.text('?<>=:-[]{}",0AHs \n', max_size=6))
    with suppress(InputError):
        game = read(text[:start] + noise + text[start + data.draw(st.integers(0, 9)) :])
        assert read(write_game(game)).boards()[0].masked() == game.boards()[0].masked()


def test_the_command_line_takes_unknown_cards(capsys):
    file = str(CASES / "unknown-cards.txt")
    for command in (["show"], ["hint", "--follow"], ["review"]):
        assert main([*command, file, "--json"]) == 0
    shown, hint, review = map(json.loads, capsys.readouterr().out.splitlines())
    assert (shown["deal"], shown["tableau"][1]) == (None, {"down": ["?"], "up": ["TS"]})
    assert (hint["deal"], hint["line"][-1][:4], hint["won"]) == (None, "turn", False)
    assert (review["verdict"], review["par"], len(review["odds"])) == ("unknown", None, 1)
    assert main(["solve", file]) == 2
    assert "'kapall hint' takes it" in capsys.readouterr().err
    assert main(["solve", str(CASES / "midgame.json"), "--json", "--seconds", "1"]) == 0
    assert json.loads(capsys.readouterr().out)["verdict"] == "winnable"
