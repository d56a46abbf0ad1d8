"""Piles, moves and rules in the player's language."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from kapall_qt.formats.notation import whole_percent
from kapall_qt.game.cards import Suit
from kapall_qt.game.deal import OWN_DEALS, Deal
from kapall_qt.game.moves import Area, Draw, Move, Pile, ToFoundation, Turn
from kapall_qt.game.position import Position, Rules
from kapall_qt.game.session import DealKind
from kapall_qt.text.cards import Naming, card_name, suit_in_name
from kapall_qt.text.language import language_locale, sentence_case, translate


def pile_name(pile: Pile) -> str:
    match pile.area:
        case Area.STOCK:
            return translate("Pile", "Stock")
        case Area.WASTE:
            return translate("Pile", "Waste")
        case Area.FOUNDATION:
            suit = suit_in_name(Suit(pile.number))
            return sentence_case(translate("Pile", "{suit} foundation").format(suit=suit))
        case Area.COLUMN:
            return translate("Pile", "Column {number}").format(number=pile.number + 1)


def rules_name(rules: Rules) -> str:
    if rules.passes is None:
        return translate("Rules", "Draw {draw}").format(draw=rules.draw)
    return translate("Rules", "Draw {draw}, %n pass(es)", "", rules.passes).format(draw=rules.draw)


def pass_name(position: Position) -> str:
    text = translate("Pile", "Pass {number} of {limit}")
    return text.format(number=position.turnovers + 1, limit=position.rules.passes)


def deal_name(deal: Deal | None) -> str:
    if not isinstance(deal, int):
        return translate("Deal", "Position")
    if deal in OWN_DEALS:
        return translate("Deal", "Own deal")
    return translate("Deal", "Deal {deal}").format(deal=deal)


def kind_name(kind: DealKind) -> str:
    return {
        DealKind.RANDOM: translate("Deal", "Random"),
        DealKind.WINNABLE: translate("Deal", "Winnable"),
        DealKind.EASY: translate("Deal", "Easy"),
        DealKind.MEDIUM: translate("Deal", "Medium"),
        DealKind.HARD: translate("Deal", "Hard"),
    }[kind]


def percent(share: float) -> str:
    return translate("Figure", "{number}%").format(number=whole_percent(share))


def day_name(day: date) -> str:
    """Return the day with its month: "25 December"."""
    return language_locale().toString(
        QDate(day.year, day.month, day.day), translate("Date", "d MMMM")
    )


def daily_name(day: date) -> str:
    return translate("Deal", "Daily deal, {day}").format(day=day_name(day))


def moves_text(count: int) -> str:
    return translate("Figure", "%Ln move(s)", "", count)


def instruction(position: Position, move: Move, name: Naming = card_name) -> str:
    """Return a sentence that tells the player to make `move`."""
    if isinstance(move, Draw):
        if position.stock:
            return translate("Move", "Draw from the stock.")
        return translate("Move", "Turn the waste over.")
    if isinstance(move, Turn):
        text = translate("Move", "Turn the top card of column {column}.")
        return text.format(column=move.column + 1)
    card = name(move.card)
    if isinstance(move, ToFoundation):
        return translate("Move", "Move {card:the} to its foundation.").format(card=card)
    if up := position.columns[move.column].up:
        text = translate("Move", "Move {card:the} onto {target:the}.")
        return text.format(card=card, target=name(up[-1]))
    text = translate("Move", "Move {card:the} to column {column}.")
    return text.format(card=card, column=move.column + 1)


def report(move: Move, after: Position) -> str:
    """Return a sentence that tells what `move` did."""
    if isinstance(move, Draw):
        if not after.waste:
            return translate("Move", "The waste is turned over.")
        return translate("Move", "Drew {card:the}.").format(card=card_name(after.waste[-1]))
    if isinstance(move, Turn):
        text = translate("Move", "Turned up {card:the} in column {column}.")
        return text.format(
            card=card_name(after.columns[move.column].up[-1]), column=move.column + 1
        )
    card = card_name(move.card)
    if isinstance(move, ToFoundation):
        return translate("Move", "{card:Name} to its foundation.").format(card=card)
    return translate("Move", "{card:Name} to column {column}.").format(
        card=card, column=move.column + 1
    )


def number(value: int) -> str:
    return QLocale().toString(value)
