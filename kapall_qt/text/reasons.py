"""The sentence for each fact about a plan or a mistake."""

from kapall_qt.coach import departures, reasons
from kapall_qt.coach.reasons import Reason
from kapall_qt.game.cards import KING
from kapall_qt.review import harm as harms
from kapall_qt.review.harm import Harm
from kapall_qt.text.cards import Naming, card_name
from kapall_qt.text.language import translate
from kapall_qt.text.wording import percent


def fact_text(fact: Reason | Harm, name: Naming = card_name) -> str:
    """A sentence numbers the cards as the fact's fields have them, or lists them as `cards`."""
    if isinstance(fact, reasons.GoesFor) and fact.gain:
        return f"{fact_text(reasons.GoesFor(fact.card), name)} {fact_text(fact.gain, name)}"
    if isinstance(fact, departures.WouldLowerOdds) and fact.cause:
        fall = translate("Reason", "The chance would fall to {odds}.")
        return f"{fact_text(fact.cause, name)} {fall.format(odds=percent(fact.lowered))}"
    sentence = _reason_sentence(fact) if isinstance(fact, Reason) else _harm_sentence(fact)
    column = getattr(fact, "column", 0) + 1
    return sentence.format(*map(name, fact.cards), cards=name(*fact.cards), column=column)


def _reason_sentence(reason: Reason) -> str:
    match reason:
        case reasons.EndsInTurn():
            return translate("Reason", "The plan ends by turning a card in column {column}.")
        case reasons.Wins():
            return translate("Reason", "The plan wins the game.")
        case reasons.SendsUpLast(count):
            return translate(
                "Reason", "The plan sends %n more card(s) up, and ends there.", "", count
            )
        case reasons.Uncovers():
            return translate("Reason", "That frees a face-down card in column {column}.")
        case reasons.MakesPlace(card) if card.rank == KING:
            return translate("Reason", "That empties a column for {0:the}.")
        case reasons.MakesPlace():
            return translate("Reason", "That makes a place for {0:the}.")
        case reasons.LetsMoveOff():
            return translate("Reason", "That lets {0:the} move, which frees {1:the}.")
        case reasons.FreesToGoUp():
            return translate("Reason", "That frees {0:the} for its foundation.")
        case reasons.LetsFollow():
            return translate("Reason", "That opens the way up for {0:the}.")
        case reasons.FreesToComeDown():
            return translate("Reason", "That lets you bring {0:the} back down.")
        case reasons.FreesInWaste():
            return translate("Reason", "That frees {0:the}, which lies under it.")
        case reasons.BringsWithinReach():
            return translate("Reason", "That brings {0:the} within reach.")
        case reasons.EmptiesFor():
            return translate("Reason", "That empties a column for {0:the}.")
        case reasons.Empties():
            return translate("Reason", "That empties column {column}.")
        case reasons.IsSafe():
            return translate("Reason", "No card needs it to build on.")
        case reasons.LastChance():
            return translate("Reason", "This is the last pass, and a draw would cover it.")
        case reasons.SavesRound():
            return translate("Reason", "Taking it as it passes can save a round of the stock.")
        case reasons.TurnIsFree():
            return translate("Reason", "Seeing it costs nothing.")
        case reasons.GoesFor():
            return translate("Reason", "Go for {0:the}.")
        case reasons.NothingToFree(count):
            return translate(
                "Reason",
                "No single move frees a card, and %n card(s) of the stock are unseen.",
                "",
                count,
            )
        case reasons.LookIsFree(count):
            return translate(
                "Reason", "Look before you play: %n card(s) of the stock are unseen.", "", count
            )
        case reasons.KeepsInReach():
            return translate("Reason", "Taking {0:the} now would put {1:the} out of reach.")
        case reasons.KeepsPlace():
            return translate("Reason", "Playing {0:the} would take the only place for {1:the}.")
    return _departure_sentence(reason)


def _departure_sentence(reason: Reason) -> str:
    match reason:
        case departures.WouldTakePlace():
            return translate("Reason", "Moving {0:the} first would leave no place for {1:the}.")
        case departures.WouldCover():
            return translate(
                "Reason", "Moving {0:the} first would cover {1:the}, which is to go up."
            )
        case departures.WouldRiskPlace():
            return translate(
                "Reason",
                "Moving {0:the} now would take the only place for {1:the}, "
                "which may come from the stock.",
            )
        case departures.WouldLowerOdds(lowered=lowered):
            text = translate("Reason", "Moving {0:the} first would lower the chance to {odds}.")
            return text.replace("{odds}", percent(lowered))
        case departures.LastIsKnown():
            return translate(
                "Reason", "The card under {0:the} can only be {1:the}, so it can wait."
            )
        case departures.RatesLower():
            return translate("Reason", "The coach rates moving {0:the} first a little lower.")
        case departures.CanWait():
            return translate("Reason", "You can still move {0:the} afterwards.")
    raise TypeError(reason)


def _harm_sentence(harm: Harm) -> str:
    match harm:
        case harms.TakesPlace():
            return translate("Harm", "It took the only place for {0:the}.")
        case harms.SendsPlaceUp():
            return translate("Harm", "It was needed as a place for {0:the}.")
        case harms.Covers():
            return translate("Harm", "It covered {0:the}, which could have gone up first.")
        case harms.Buries():
            return translate("Harm", "It covered {0:the}, which was needed back in a column.")
        case harms.PutsOutOfReach():
            return translate("Harm", "It put {cards:the} out of reach.")
        case harms.LeavesOutOfReach():
            return translate("Harm", "It left {0:the} out of reach, which the better plan plays.")
        case harms.WrongKing(_, (_,)):
            return translate(
                "Harm", "It left {0:the} without a place: the column was needed for {1:the}."
            )
        case harms.WrongKing():
            return translate(
                "Harm",
                "It left {0:the} without a place: the column was needed for {1:the} or {2:the}.",
            )
        case harms.GamblesOn((_,)):
            return translate(
                "Harm", "It took the only place for {0:the}, which had yet to turn up."
            )
        case harms.GamblesOn():
            return translate(
                "Harm", "It took the only place for {cards:the}, which were still unseen."
            )
        case harms.ShiftsUnseenStock(count):
            return translate(
                "Harm", "It changed which stock cards come up, with %n of them unseen.", "", count
            )
        case harms.LeavesNoTurn():
            return translate("Harm", "After it, the coach finds no way to turn another card.")
        case harms.MustComeBack():
            return translate("Harm", "It went up too early, and has to come back down.")
        case harms.ComesTooSoon():
            return translate("Harm", "It came too soon: the better plan moves another card first.")
        case harms.HelpsNothing():
            return translate(
                "Harm", "It frees no face-down card, and was better left in the waste."
            )
    raise TypeError(harm)
