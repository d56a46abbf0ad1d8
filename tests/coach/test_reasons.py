"""Whatever the coach says holds on the table."""

from itertools import islice

import pytest

from kapall_qt.coach import reasons
from kapall_qt.coach.departures import Departure
from kapall_qt.coach.plans import plans_along
from kapall_qt.coach.reasons import Line, reasons_for
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW, apply
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.text.reasons import fact_text
from tests.coach.situations import SCALE, case, casual_sample, hint_in
from tests.coach.table_checks import check_reason, takers
from tests.solver.marks import compiled_only
from tests.solver.positions import written
from tests.support.games import ALL_RULES, card

LAST_PASS = Rules(1, 1)
EXAMPLES = [
    (written("2C |"), "turn-1", "Seeing it costs nothing."),
    (written("8S", "2C | 7H"), "7H-1 turn-2", "That frees a face-down card in column 2."),
    (
        written("8S", "2C | 6C", waste="7H"),
        "7H-1 6C-1 turn-2",
        "That makes a place for the six of clubs. The plan ends by turning a card in column 2.",
    ),
    # The six has a place already, goes to the other seven, or is not moved.
    (written("8S", "6C", "7D", waste="7H"), "7H-1 6C-1", ""),
    (
        written("8S", "6C", "8C", waste="7D 7H"),
        "7H-1 7D-3 6C-3",
        "That frees the seven of diamonds, which lies under it.",
    ),
    (
        written("8S", "2C | 6C", waste="7H", stock="9D"),
        "7H-1 draw",
        "Taking it as it passes can save a round of the stock.",
    ),
    (
        written("8S", "7H", *["2D"] * 5, waste="KH"),
        "7H-1 KH-2",
        "That empties a column for the king of hearts.",
    ),
    (
        written("8S", "7D 6C", waste="7H"),
        "7H-1 6C-1",
        "That lets the six of clubs move, which frees the seven of diamonds.",
    ),
    (
        written("8S", "8C 7H", home="7C"),
        "7H-1 8C-F",
        "That frees the eight of clubs for its foundation. "
        "The plan sends 1 more card up, and ends there.",
    ),
    (
        written("5H", "6H", home="4H", stock="9D"),
        "5H-F 6H-F draw",
        "That opens the way up for the six of hearts.",
    ),
    (
        written("7S", "6C", home="6H"),
        "6H-1 5H-2",
        "That lets you bring the five of hearts back down.",
    ),
    (
        written("8S", waste="2C 3C 7H", stock="9C 9S AD 5C", rules=Rules(3))._replace(turnovers=1),
        "7H-1",
        "Taking it as it passes can save a round of the stock.",
    ),
    (
        written("8S", waste="2C 3C 7H", stock="AD 9C 9S 5C", rules=Rules(3))._replace(turnovers=1),
        "7H-1",
        "That brings the ace of diamonds within reach.",
    ),
    (written("8S", "7H", stock="9D"), "7H-1 draw", "That empties column 2."),
    (
        written("8S", "7H", *["2D"] * 5, waste="KH 3C", stock="9D"),
        "7H-1 draw",
        "That empties a column for the king of hearts.",
    ),
    (
        written("8S", waste="7H", home="6S", stock="9D"),
        "7H-1 6S-1 draw",
        "That lets you bring the six of spades back down.",
    ),
    (
        written("8S", waste="AH", stock="9D 7H 9C 9S", rules=Rules(3))._replace(turnovers=1),
        "draw draw draw draw 7H-1",
        "Go for the seven of hearts. Taking it as it passes can save a round of the stock. "
        "Taking the ace of hearts now would put the seven of hearts out of reach.",
    ),
    (written("AH", stock="9D"), "AH-F draw", "No card needs it to build on."),
    (
        written("8S", waste="7H", stock="9D", rules=LAST_PASS),
        "7H-1 draw",
        "This is the last pass, and a draw would cover it.",
    ),
    (
        written("KS", home="QS KH KC KD"),
        "KS-F",
        "No card needs it to build on. The plan wins the game.",
    ),
    (
        written("8S", "6C", stock="AD 7H")._replace(turnovers=1),
        "draw draw 7H-1 6C-1",
        "Go for the seven of hearts. That makes a place for the six of clubs.",
    ),
    (written("8S", stock="7H")._replace(turnovers=1), "draw 7H-1", "Go for the seven of hearts."),
    (
        written("8S", "2C | 7H", stock="9D 9H"),
        "draw",
        "Look before you play: 2 cards of the stock are unseen.",
    ),
    (
        written("8S", stock="9D 9H"),
        "draw",
        "No single move frees a card, and 2 cards of the stock are unseen.",
    ),
    (
        written("8S", waste="7H", stock="9D", rules=LAST_PASS),
        "draw",
        "Playing the seven of hearts would take the only place for the seven of diamonds.",
    ),
]


@pytest.mark.parametrize(("position", "plan", "words"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_a_reason_names_the_card_and_the_gain_or_nothing_is_said(player, position, plan, words):
    plan = parse_line(plan)
    said = reasons_for(Line(seen_of(position, set()).position, plan))
    assert " ".join(map(fact_text, said)) == words
    for reason in said:
        check_reason(reason, position, plan)


def test_the_examples_have_every_kind_of_reason():
    lines = [Line(seen_of(at, set()).position, parse_line(plan)) for at, plan, _ in EXAMPLES]
    kinds = {type(reason) for line in lines for reason in reasons_for(line)}
    assert kinds == set(reasons.Reason.__subclasses__()) - {Departure}


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_reason_holds_after_casual_play(rules):
    hints = [(position, hint_in(position)) for position in casual_sample(rules)]
    assert any(hint.reasons for _, hint in hints)
    for position, hint in hints:
        for reason in hint.reasons:
            check_reason(reason, position, hint.plan)


@compiled_only
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_reason_holds_through_the_coachs_own_games(rules):
    checked = 0
    for position in (lay_out(deal, rules) for deal in range(1, SCALE)):
        for plan in plans_along(position, set()):
            for made, move in enumerate(plan.moves):
                seen = seen_of(position, set()).position
                for reason in reasons_for(Line(seen, plan.moves[made:])):
                    check_reason(reason, position, plan.moves[made:])
                    assert fact_text(reason).endswith(".")
                    checked += 1
                position = apply(position, move)
    assert checked > 10


def test_the_card_that_the_draws_are_for_is_the_one_that_is_then_played():
    position, named = case("changing-need").position(), 0
    for plan in islice(plans_along(position, set()), 6):
        wanted = set()
        for move in plan.moves:
            said = hint_in(position).reasons
            wanted |= {each.card for each in said if isinstance(each, reasons.GoesFor)}
            position = apply(position, move)
        assert wanted <= {reasons.card_of(move) for move in plan.moves}
        named += len(wanted)
    assert named


def test_no_place_is_made_for_a_card_that_has_one():
    position = case("place-already-open").position()
    assert takers(position, card("7S"))
    assert reasons.MakesPlace(card("7S")) not in hint_in(position).reasons


@pytest.mark.parametrize("moves", [19, 20])
def test_a_card_is_gone_for_only_for_what_it_does_in_the_plan(moves):
    hint = hint_in(case("needless-ace", moves).position())
    named = {
        each
        for reason in hint.reasons
        if not isinstance(reason, Departure)
        for each in reason.cards
    }
    assert named
    assert named <= {reasons.card_of(move) for move in hint.plan}


@pytest.mark.parametrize("name", ["long-way-round", "many-draws", "no-reason"])
def test_a_hint_that_was_silent_or_long_has_a_reason_for_its_move_and_few_draws(name):
    position = case(name).position()
    hint = hint_in(position)
    assert not isinstance(hint.reasons[0], reasons.EndsInTurn | Departure)
    assert hint.plan.count(DRAW) < 5
    for reason in hint.reasons:
        check_reason(reason, position, hint.plan)
