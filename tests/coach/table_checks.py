"""Each fact's sentence, checked on the real table by the rules alone and not by its `holds`."""

from kapall_qt.coach import departures, reasons
from kapall_qt.coach.hints import advise
from kapall_qt.game.cards import DECK, KING
from kapall_qt.game.moves import (
    DRAW,
    ToColumn,
    ToFoundation,
    Turn,
    apply,
    apply_all,
    is_legal,
    legal_moves,
)
from kapall_qt.game.seen import seen_of
from kapall_qt.review import harm as harms


def takers(position, card):
    """Return the columns that would take `card` if it were on top of the waste."""
    lent = position._replace(waste=(card,))
    return {column for column in range(7) if is_legal(lent, ToColumn(card, column))}


def drawn_up(position):
    found = set()
    for _ in range(60):
        found.update(position.waste[-1:])
        position = apply(position, DRAW) if is_legal(position, DRAW) else position
    return found


def tops(position):
    return {up[-1] for _, up in position.columns if up}


def never_seen(position):
    undrawn = () if position.turnovers else position.stock
    return {card for down, _ in position.columns for card in down} | set(undrawn)


def moves_of(plan, card):
    return [move for move in plan if getattr(move, "card", None) == card]


def freeing_moves(position):
    """Return each move after which another card can be turned, and the depth of that pile."""
    return {
        move: len(column.down)
        for move in legal_moves(position)
        for old, column in zip(position.columns, apply(position, move).columns, strict=True)
        if column.needs_turn and not old.needs_turn
    }


def check_reason(reason, before, plan):
    first, after, end = plan[0], apply(before, plan[0]), apply_all(before, plan)
    match reason:
        case reasons.EndsInTurn(column):
            assert plan[-1] == Turn(column)
        case reasons.Wins():
            assert end.is_won
        case reasons.SendsUpLast(count):
            assert (end.cards_home - before.cards_home, end.is_won) == (count, False)
        case reasons.Uncovers(column):
            assert (is_legal(before, Turn(column)), is_legal(after, Turn(column))) == (False, True)
        case reasons.MakesPlace(card) | reasons.LetsMoveOff(card, _):
            assert not takers(before, card)
            assert moves_of(plan, card)[0].column in takers(after, card)
            runs = [up for _, up in before.columns if card in up[1:]]
            assert [run[run.index(card) - 1] for run in runs] == list(reason.cards[1:])
        case reasons.FreesToGoUp(card):
            assert card in tops(after) - tops(before)
            assert ToFoundation(card) in plan
        case reasons.LetsFollow(card):
            assert first == ToFoundation(card._replace(rank=card.rank - 1))
            assert ToFoundation(card) in plan
        case reasons.FreesToComeDown(card):
            assert after.foundations[card.suit] == card.rank
            assert before.foundations[card.suit] > card.rank or not takers(before, card)
            assert isinstance(moves_of(plan, card)[0], ToColumn)
        case reasons.FreesInWaste(card):
            assert before.waste[-2] == after.waste[-1] == card
            assert moves_of(plan, card)
        case reasons.BringsWithinReach(card):
            assert card in drawn_up(after) - drawn_up(before) - never_seen(before)
        case reasons.Empties(column):
            assert (before.columns[column].up[0], after.columns[column]) == (first.card, ((), ()))
        case reasons.EmptiesFor(king):
            assert (takers(before, king), len(takers(after, king))) == (set(), 1)
            assert king.rank == KING
            assert king not in never_seen(before)
        case reasons.IsSafe():
            lower = [each for each in DECK if each.goes_on(first.card)]
            assert all(before.foundations[each.suit] + 1 >= each.rank for each in lower)
        case reasons.LastChance():
            assert first.card == before.waste[-1]
            assert first.card not in drawn_up(apply(before, DRAW))
        case reasons.GoesFor(card, gain):
            index = plan.index(moves_of(plan, card)[0])
            then = apply_all(before, plan[:index])
            assert (first, then.waste[-1]) == (DRAW, card)
            if gain:
                check_reason(gain, then, plan[index:])
        case reasons.SavesRound():
            assert first.card == before.waste[-1]
            assert after.stock or after.waste
            assert before.rules.passes is None or before.turnovers + 1 < before.rules.passes
        case reasons.TurnIsFree():
            assert isinstance(first, Turn)
        case reasons.NothingToFree(count):
            assert (first, freeing_moves(before)) == (DRAW, {})
            assert len(never_seen(before).intersection(before.stock)) == count
        case reasons.LookIsFree(count):
            assert (first, before.rules.passes) == (DRAW, None)
            assert len(never_seen(before).intersection(before.stock)) == count
        case reasons.KeepsInReach(top, card):
            assert (first, before.waste[-1]) == (DRAW, top)
            assert card in drawn_up(before) - drawn_up(apply(before, ToFoundation(top)))
            assert moves_of(plan, card)
        case reasons.KeepsPlace(top, card):
            (column,) = takers(before, top)
            assert takers(before, card) == {column}
            assert not takers(apply(before, ToColumn(top, column)), card)
        case _:
            check_departure(reason, before, plan)


def check_departure(reason, before, plan):
    depths = freeing_moves(before)
    passed = moves_of(depths, reason.mover)
    assert depths[passed[0]] == max(depths.values()) > depths.get(plan[0], 0)
    moved = [apply(before, move) for move in passed]
    match reason:
        case departures.WouldTakePlace(_, card):
            assert isinstance(moves_of(plan, card)[0], ToColumn)
            if takers(before, card) and plan[0] in moves_of(plan, card):
                assert not any(takers(each, card) for each in moved)
        case departures.WouldCover(_, card):
            assert ToFoundation(card) in plan
            assert all(card in tops(before) - tops(each) for each in moved)
        case departures.WouldRiskPlace(_, card):
            assert card in never_seen(before) or card in before.waste + before.stock
            assert takers(before, card)
            assert takers(apply_all(before, plan), card)
            assert not any(takers(each, card) for each in moved)
        case departures.WouldLowerOdds(_, odds, lowered, cause):
            others = [advise(seen_of(each, set())).odds for each in moved]
            assert lowered in others
            assert lowered < odds
            if cause:
                check_departure(cause, before, plan)
        case departures.RatesLower():
            own, *others = (advise(seen_of(each, set())) for each in (before, *moved))
            for other in others:
                assert other.odds < own.odds or other.cards_home < own.cards_home
        case departures.LastIsKnown(_, card):
            assert never_seen(before) == {card}
        case departures.CanWait():
            step = next((i for i, move in enumerate(plan) if move != DRAW), 0)
            assert moves_of(freeing_moves(apply_all(before, plan[: step + 1])), reason.mover)
        case _:
            raise TypeError(reason)


def check_harm(harm, before, left, better):
    """`left` is the move that was played, and the coach's plan after it."""
    after = apply(before, left[0])
    assert not any(moves_of(left, card) for card in harm.cards)
    assert never_seen(before).isdisjoint(harm.cards) or type(harm) in (
        harms.GamblesOn,
        harms.WrongKing,
    )
    match harm:
        case harms.TakesPlace(card) | harms.SendsPlaceUp(card):
            assert takers(before, card)
            assert not takers(after, card)
        case harms.Covers(card):
            assert card in tops(before) - tops(after)
            assert ToFoundation(card) in better
        case harms.Buries(card):
            assert after.foundations[card.suit] > before.foundations[card.suit] == card.rank
            assert isinstance(moves_of(better, card)[0], ToColumn)
        case harms.PutsOutOfReach(lost):
            assert set(lost) <= drawn_up(before) - drawn_up(after)
        case harms.LeavesOutOfReach(card):
            assert card not in drawn_up(after)
            assert moves_of(better, card)
        case harms.WrongKing(queen, kings):
            assert any(down and up[0] == queen for down, up in before.columns if up)
            assert (left[0].card.rank, takers(after, queen)) == (KING, set())
            assert all(queen.goes_on(king) and takers(before, king) for king in kings)
        case harms.GamblesOn(unseen):
            assert set(unseen) <= never_seen(before)
            assert all(takers(before, card) and not takers(after, card) for card in unseen)
        case harms.ShiftsUnseenStock(count):
            assert (before.rules.draw, before.waste[-1]) == (3, left[0].card)
            assert len(never_seen(before).intersection(before.stock)) == count
        case harms.LeavesNoTurn():
            assert [any(isinstance(m, Turn) for m in line) for line in (left, better)] == [
                False,
                True,
            ]
        case harms.MustComeBack():
            assert [type(m) for m in moves_of(left, left[0].card)[:2]] == [ToFoundation, ToColumn]
        case harms.ComesTooSoon():
            assert set(better[: better.index(left[0])]) - {DRAW}
        case harms.HelpsNothing():
            assert (before.waste[-1], moves_of(better, left[0].card)) == (left[0].card, [])
        case _:
            raise TypeError(harm)
