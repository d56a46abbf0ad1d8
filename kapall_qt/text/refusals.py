"""Why a move is not allowed, in a few words."""

from kapall_qt.game.refusals import Refusal
from kapall_qt.text.language import translate


def refusal_text(refusal: Refusal) -> str:
    return {
        Refusal.NOT_KING: translate("Refusal", "Only a king can start an empty column."),
        Refusal.WRONG_RANK: translate("Refusal", "A card goes on the next higher one."),
        Refusal.SAME_COLOUR: translate("Refusal", "Red goes on black, and black on red."),
        Refusal.ON_FACE_DOWN: translate("Refusal", "Turn the face-down card first."),
        Refusal.NOT_ACE: translate("Refusal", "A foundation starts with its ace."),
        Refusal.NOT_NEXT: translate("Refusal", "A foundation takes its suit in order."),
        Refusal.COVERED: translate("Refusal", "The cards on it must move first."),
        Refusal.ON_STOCK: translate("Refusal", "No card goes back to the stock or the waste."),
        Refusal.NO_PLACE: translate("Refusal", "That card has no place just now."),
        Refusal.NO_CARD: translate("Refusal", "There is no card to take there."),
        Refusal.NO_PASS: translate("Refusal", "That was the last pass through the stock."),
        Refusal.STOCK_USED_UP: translate("Refusal", "The stock is used up."),
        Refusal.NOT_ASKED_FOR: translate("Refusal", "That is allowed, but try the marked move."),
    }[refusal]
