import json

import pytest

from kapall_qt.formats.errors import InputError
from kapall_qt.formats.gamefile import read_game, write_game
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Session, Setup
from kapall_qt.installation import languages
from kapall_qt.text.language import Language
from kapall_qt.text.results import result_line
from kapall_qt.text.wording import pass_name, rules_name
from tests.formats.test_own_deals import DIGITS
from tests.support.games import ALL_RULES, DATA

CASES = DATA / "cases"
TEXT, JSON, PRINTOUT = (
    (CASES / name).read_text() for name in ("midgame-board.txt", "midgame.json", "printout.txt")
)
USUAL = Rules(1, None)
# Each has a place for the line.
FORMS = {
    "above a board": "{}\n" + TEXT,
    "below a board": TEXT + "{}",
    "within a board": TEXT.replace("Talon", "{}\nTalon"),
    "a board's comment": "# {}\n" + TEXT,
    "above JSON": "{}\n" + JSON,
    "below JSON": JSON + "{}",
    "above a printout": "{}\n" + PRINTOUT,
    "below a deck string": DIGITS + "\n{}",
    "a game file's title": "{}\nkapall 1\ndeal: 1\nmoves: AS-F",
    "among a game file's keys": "kapall 1\n{}\ndeal: 1\nmoves: AS-F",
    "a position's file": "kapall 3\n{}\n" + TEXT + "moves: draw",
}
UNDERSTOOD = {
    Rules(3, None): (
        *("draw: 3", "DRAW:3", "Draw 3", "draw3", "Draw-3", "draw = three", "Draw - 3"),
        *("Draw 3, unlimited passes", "Draw three, unlimited", "Friday's draw 3 game"),
        *("Klondike (draw 3)", "3-card draw", "Three-card Klondike", "Turn 3", "Flip three cards"),
        *("3 cards at a time", "Draw 3 cards at a time", "Deal 3 cards", "Klondike by threes"),
        *("Deal 12 · Draw 3 · 128 moves · 2:05", "Cards drawn: 3", "draw_count=3", "3 cards"),
        *(
            "Draw 3, no limit on redeals",
            "Draw 3; passes: ∞",
            "Klondike 2026 draw 3",
            "3-Karten-Klondike",
            "Turn over 3 cards",
        ),
        *("Draga 3", "þrjú spil í einu", "Dobieranie po 3", "Dobieraj 3 karty", "Ziehe 3"),
        *("3 Karten ziehen", "Pioche : 3", "Tirage par trois", "Robar 3", "Roba de tres en tres"),
        *("Draga 3, ótakmarkaðar umferðir", "Dobierz 3, przejścia bez limitu"),
        *("3 ziehen, unbegrenzte Durchgänge", "Piocher 3, passages illimités"),
        "Robar 3, pasadas sin límite",
    ),
    Rules(3, 3): (
        *("Draw 3, 3 passes", "draw 3 passes 3", "Draw 3 with three passes", "draw 3 / 2 redeals"),
        *("Vegas: draw 3, 3 passes", "--draw 3 --passes 3", "Draw 3 and 3 times through the deck"),
        *("Draga 3, 3 umferðir", "DRAGA ÞRJÚ, ÞRJÁR UMFERÐIR", "draga thrju, thrjar umferdir"),
        *("Dobieranie 3, 3 przejścia", "Drei Karten ziehen, drei Durchgänge", "3 ziehen, 3 Runden"),
        *("Pioche de 3 cartes, 3 passages", "Tirer 3, deux redonnes", "Robo de 3, tres pasadas"),
    ),
    Rules(1, 3): (
        *(
            "Passes : 3",
            "3 passes",
            "redeals: 2",
            "Two re-deals",
            "Pass limit 3",
            "My game, 3 passes",
            "max. 3 passes",
        ),
        *("Passes through the stock: 3", "Umferðir: 3", "Liczba przejść: 3", "Durchgaenge: 3"),
    ),
    Rules(1, 1): (
        *("No redeals", "One pass", "Single pass through the stock", "Once through the deck"),
        *("Draw 1, 1 pass", "redeals = 0", "Ein umferð", "Engin endurgjöf", "Jedno przejście"),
        *("Ein Durchgang", "Ohne Neugeben", "Un seul passage", "Sans redonne", "Una sola pasada"),
    ),
}
REFUSED = {
    "draw: two": "the draw must be 1 or 3, not 'two'",
    "Draw 2": "the draw must be 1 or 3, not '2'",
    "Draga: mörg": "the draw must be 1 or 3, not 'mörg'",
    "passes 2": "the passes must be 1, 3 or unlimited, not '2'",
    "passes: -1": "the passes must be 1, 3 or unlimited, not '-1'",
    "One redeal": "the redeals must be 0, 2 or unlimited, not '1'",
    "redeals: yes": "the redeals must be 0, 2 or unlimited, not 'yes'",
    **dict.fromkeys(
        (
            *("Draw 1 or 3", "Not draw 3", "Draw 13", "Draw 1/3", "Draw several cards"),
            *(
                "Stuck at turn 3",
                "Draw 3 times",
                "Ziehe viele Karten",
                "Draw thre",
                "Draw a couple",
            ),
        ),
        "the draw in '{}' is not clear",
    ),
    **dict.fromkeys(
        (
            *("Redeals allowed", "2 passes left", "Won in 3 passes", "Last pass", "10 passes"),
            *("Limited passes", "Draw 3, Vegas rules", "Tvær umferðir eftir", "Noch 1 Durchgang"),
            *(
                "Dernier passage",
                "Quedan 2 pasadas",
                "Ostatnie przejście",
                "Runde 3",
                "Go through the deck 3 times",
                "The deck is recycled",
            ),
        ),
        "the passes in '{}' are not clear",
    ),
}
TITLES = (
    *("Draw poker night", "Luck of the draw", "Your turn!", "Deal 3", "Only 3 cards to go"),
    *("A pass in the mountains", "Trip to Las Vegas, 3 May", "Round 2 of the club's cup"),
)


def read(form, line, usual=USUAL):
    return read_game(FORMS[form].replace("{}", line).encode(), usual)


@pytest.mark.parametrize("form", FORMS)
def test_a_rule_is_used_in_any_language_wherever_it_stands(form):
    cards = read(form, "").positions()[0]
    for rules, lines in UNDERSTOOD.items():
        for line in lines:
            assert read(form, line).positions()[0] == cards._replace(rules=rules), line


@pytest.mark.parametrize("form", FORMS)
def test_a_rule_that_cannot_be_used_is_named_with_its_line(form):
    number = FORMS[form].partition("{}")[0].count("\n") + 1
    for line, message in REFUSED.items():
        with pytest.raises(InputError) as caught:
            read(form, line)
        assert str(caught.value).startswith(f"line {number}: {message.format(line)}"), line


@pytest.mark.parametrize("title", TITLES)
def test_the_same_words_in_another_sense_are_a_title(title):
    assert read("above a board", title, Rules(3, 1)).rules == Rules(3, 1)


def test_a_rule_that_is_not_stated_is_the_usual_one():
    assert read("above a board", "Draw 3", Rules(1, 1)).rules == Rules(3, 1)
    assert read("below a board", "passes = Unlimited", Rules(3, 1)).rules == Rules(3, None)


@pytest.mark.parametrize(
    "line",
    [
        *("Pass 2 of 3", "pass 2/3", "passes: 3\npass: 2", "Second pass of three", "Umferð 2 af 3"),
        *("Przejście 2 z 3", "Durchgang 2 von 3", "Passage 2 sur 3", "Pasada 2 de 3"),
    ],
)
def test_the_present_pass(line):
    position = read("above a board", line).position()
    assert (position.rules.passes, position.turnovers) == (3, 1)


@pytest.mark.parametrize(
    ("form", "lines", "message"),
    [
        ("above a board", "Draw 3\ndraw: 1", "line 2: 'draw: 1' disagrees with line 1, 'Draw 3'"),
        ("above a board", "No redeals\n3 passes", "line 2: '3 passes' disagrees with line 1"),
        ("above a board", "passes: 3\nLast pass", "line 2: the passes in 'Last pass'"),
        ("above a board", "Pass 4 of 3", "line 1: the pass must be"),
        ("among a game file's keys", "pass: 2", "line 2: a numbered deal starts in the first pass"),
    ],
)
def test_rules_that_do_not_agree_are_refused(form, lines, message):
    with pytest.raises(InputError, match=message):
        read(form, lines)


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("kapall 1\ndeal: 1\ndraw: 1 # I lost it in draw 3", Rules(1)),
        ("kapall 1\ndeal: 1\n# draw: 3", Rules(1)),
        ("kapall 1\ndeal: 1\nmoves: draw # not draw 3 times\n# no redeals yet", Rules(1)),
        ("Won in 2 passes!\nkapall 1\ndeal: 1\npasses: 3", Rules(1, 3)),
        ("Vegas\npasses: 1\n" + TEXT, Rules(1, 1)),
        ("Game #5, draw 3\n" + TEXT, Rules(3)),
    ],
)
def test_a_comment_or_a_title_gives_way_to_a_key(text, rules):
    assert read_game(text.encode()).rules == rules


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ({"draw": 3, "passes": "3"}, Rules(3, 3)),
        ({"stock deal count": 3, "stock redeal": False}, Rules(3, 1)),
        ({"draw": 3.0}, Rules(3)),
        ({"Durchgänge": 1}, Rules(1, 1)),
    ],
)
def test_rules_as_keys_in_json(keys, rules):
    assert read_game(json.dumps(json.loads(JSON) | keys).encode()).rules == rules


def test_a_bad_rule_in_json_is_named_with_its_line():
    with pytest.raises(InputError, match="line 2: the draw must be 1 or 3, not '2'"):
        read_game(json.dumps({"draw": 2} | json.loads(JSON), indent=1).encode())


@pytest.mark.parametrize("code", languages())
def test_the_window_s_own_words_for_the_rules_are_understood(qapp, code):
    language = Language(qapp)
    language.switch_to(code)
    try:
        for rules in ALL_RULES:
            assert read("above a board", rules_name(rules), Rules(4 - rules.draw)).rules == rules
            for daily in (None, "2026-05-03"):
                session = Session(Setup(3, rules, daily=daily))
                copied = f"{result_line(session, par=3)}\n{write_game(session.as_game())}"
                assert read_game(copied.encode()) == session.as_game()
        second = read("above a board", "passes: 3\npass: 2").position()
        assert read("above a board", pass_name(second)).position() == second
    finally:
        language.switch_to("en")
