"""Boards as people, other solvers and Kapall itself write them."""

import json
import random
import re

import pytest

from kapall_qt.commands.stored import print_game
from kapall_qt.formats.board import write_board
from kapall_qt.formats.errors import InputError
from kapall_qt.formats.gamefile import read_game, read_typed, write_game
from kapall_qt.game.board import Board
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.game.session import Game
from tests.formats.test_own_deals import DIGITS, PINNED
from tests.solver.casual import casual_game
from tests.support.games import ALL_RULES, BOARD, DATA, cards


def case(name):
    return (DATA / "cases" / name).read_text()


def read(text):
    return read_game(text.encode())


def shown(text):
    return read(text).boards()[-1].masked()


TITLED, NUMBERED = case("rule-as-title.txt"), case("numbered-columns.txt")
HASHES, FLAT = case("hidden-as-hashes.json"), case("flat-foundations.json")
UNKNOWN, JSON = case("unknown-cards.txt"), case("midgame.json")
CLEAN = TITLED.replace("Draw 3, unlimited passes", "draw: 3")
CLOSING = (
    "Minimum Moves Needed: 102\n\nMinimal solution in 131 moves. Took 52 ms.\n5H F5 DR2 WC W6\n"
)
STATISTICS = "Run in 0.18 ms\nTotal visit: 118\nSolvable in 92 moves\nPS A♦, R 5♠, PS A♠\n"
SAME_AS_CLEAN = {
    "a rule as the title": TITLED,
    "Kapall's own output": case("own-output.txt"),
    "numbered columns": NUMBERED,
    "the empty column left out": NUMBERED.replace("1:", ""),
    "numbered from 0": re.sub(r"(?m)^(\d):", lambda n: f"Pile {int(n[1]) - 1}:", NUMBERED),
    "numbered otherwise": re.sub(r"(?m)^(\d):", r"Col. \1)", NUMBERED),
    "numbered with no colon": re.sub(r"(?m)^(\d):", r"Column \1", NUMBERED),
    "some numbered": NUMBERED.replace("3: 6S", ": 6S"),
    "X": CLEAN.replace("?", "X"),
    "xx": CLEAN.replace("?", "xx"),
    "## for one": CLEAN.replace("?", "##"),
    "??? for one": CLEAN.replace("?", "???"),
    "??? for three": re.sub(r"\? (?=\?)", "?", CLEAN),
    "run into the card": CLEAN.replace("? ", "?"),
    "XXX run into the card": CLEAN.replace("? ", "X"),
    "lists": re.sub(r"(?m)^: ?(.*)", lambda row: f"[{row[1].replace(' ', ', ')}]", CLEAN),
    "a solver's closing lines": CLEAN + CLOSING,
    "a count of moves": CLEAN + "Moves: 102 Rounds: 3 Took: 00:00:01",
    "a question": f"Help???\n{CLEAN}Can this be won?",
}


@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_every_layout_reads_like_the_clean_one(form):
    position = shown(SAME_AS_CLEAN[form])
    assert position == shown(CLEAN)
    assert (position.rules, position.columns[1].up) == (Rules(3), cards("8H 7S"))


@pytest.mark.parametrize("brackets", ["[]", "()"])
def test_other_brackets_mark_face_down_cards(brackets):
    text = case("midgame-board.txt")
    assert read(text.translate(str.maketrans("<>", brackets))) == read(text)


@pytest.mark.parametrize("closing", [CLOSING, STATISTICS, "Moves: 102"])
@pytest.mark.parametrize(
    "form",
    [BOARD, case("printout.txt"), JSON, DIGITS + "\n"],
    ids=["board", "piles", "json", "deck"],
)
def test_what_a_solver_says_below_its_board_is_left_out(form, closing):
    assert read(form + closing) == read(form)


def test_solvitaire_s_hidden_cards_and_its_longest_column_first():
    assert read(HASHES) == read(json.dumps(json.loads(HASHES), indent=4)) == read(UNKNOWN)
    assert read(HASHES.replace('"##"', "“##”") + "# mine") == read(UNKNOWN)
    dealt = lay_out(1, Rules())
    piles = {
        "tableau piles": [list(map(str, down + up)) for down, up in dealt.columns[::-1]],
        "stock": list(map(str, dealt.stock[::-1])),
    }
    assert read(json.dumps(piles)).deal == PINNED


def test_solvitaire_s_foundations_and_ranks():
    position = shown(FLAT)
    assert (position.foundations, position.columns[0]) == ((11,) * 4, (cards("QS"), cards("KH")))
    tops = json.dumps(json.loads(FLAT) | {"foundations": ["JC", "JD", "JH", "JS"]})
    numbers = FLAT.translate({ord("A"): "1", ord("J"): "11", ord("Q"): "12", ord("K"): "13"})
    assert shown(tops) == shown(numbers) == shown(FLAT.replace('"]', '",]')) == position


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (case("face-up-first.txt"), "line 1: 'naloT:' is not a card"),
        ("My deal\n" + case("face-up-first.txt")[7:], "line 2: 'h4' is not a card"),
        ("QH\n<7H> TS\n<5D> <9S> 5C", "missing from the deal: AS"),
        (CLEAN.replace(": ? ? QS", ": ? QS"), "52 cards, known and unknown, not 51"),
        (BOARD.rsplit("\n", 2)[0] + "\n7X 9Y", "line 8: '7X' is not a card"),
        (NUMBERED.replace("3: 6S", "2: 6S"), "line 6: column 2 is given twice"),
        (NUMBERED.replace("1:", "8:"), "line 11: the columns are numbered from 1 to 7"),
        (FLAT.replace('"5C",', ""), "6C is out of order on its foundation"),
        (BOARD + "moves: AS-F", "begins with the line 'kapall 1'"),
        (BOARD + "AS-F JS-1", "line 9: moves such as 'AS-F JS-1' belong after 'moves:'"),
        (f"kapall 3\n{BOARD}move: AS-F", "line 10: moves such as 'move: AS-F'"),
        ('{"tableau": [["QH"]]}', "'tableau' must hold lists of cards"),
        ('{"tableau": [], "foundations": {"C": 14}}', "'14C' is not a card"),
    ],
    ids=range(13),
)
def test_the_board_s_first_fault_is_named(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def games_of(rules):
    """Yield games cut at seeded moves, from a numbered deal and from a board with unknown cards."""
    for deal in range(1, 7):
        game, chance = casual_game(deal, rules), random.Random(deal)
        for length in (0, len(game.line), *chance.choices(range(len(game.line)), k=8)):
            cut = game._replace(line=game.line[:length])
            yield cut
            yield Game(Board.of(seen_of(cut.position(), set()).position), rules)
    if rules.passes is None:
        yield Game(PINNED, rules, (DRAW,) * 300)
    yield read_game((DATA / f"won-draw-{rules.draw}.kapall").read_bytes())


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_all_that_kapall_prints_reads_back_with_its_rules_and_its_pass(rules, capsys):
    other = Rules(4 - rules.draw, 1 if rules.passes == 3 else 3)
    passes = set()
    for game in games_of(rules):
        position = game.boards()[-1].masked()
        passes.add(position.turnovers)
        printed = [write_board(position), write_game(game)]
        for as_json in (False, True):
            print_game(game, len(game.line), as_json)
            printed.append(capsys.readouterr().out)
        for text in printed:
            assert read_typed(text, other).boards()[-1].masked() == position, text
    assert len(passes) >= min(rules.passes or 3, 3)


def test_a_last_card_that_waits_to_be_turned_reads_back(capsys):
    game = read("Foundations: H-K C-K D-K S-Q\n: <KS>" + "\n:" * 6)
    print_game(game, 0, as_json=False)
    assert read(capsys.readouterr().out) == game
