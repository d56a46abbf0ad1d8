"""Habits, lessons and the answers to an exercise, in words."""

from datetime import date
from typing import NamedTuple

from kapall_qt.formats.notation import whole_percent
from kapall_qt.game.moves import card_of
from kapall_qt.learning.profile import LEAST_HABIT, HabitCost
from kapall_qt.learning.tips import TELLING_GAIN, Tip, gain_of
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import CostlyDecision
from kapall_qt.text.cards import card_name
from kapall_qt.text.language import translate
from kapall_qt.text.wording import day_name, percent


class LessonText(NamedTuple):
    title: str
    rule: str
    reason: str


def habit_name(habit: Habit) -> str:
    return {
        Habit.GAVE_UP: translate("Habit", "Giving up with a way on"),
        Habit.STOCK_ORDER: translate("Habit", "Putting a needed stock card out of reach"),
        Habit.IDLE_CARD: translate("Habit", "Playing stock cards that help nothing"),
        Habit.WRONG_TWIN: translate("Habit", "Choosing the wrong king or twin"),
        Habit.EMPTY_COLUMN: translate("Habit", "Emptying a column with no king in sight"),
        Habit.TOOK_PLACE: translate("Habit", "Giving a stock card another card’s place"),
        Habit.SHALLOW_PILE: translate("Habit", "Uncovering the shallower pile"),
        Habit.DREW_PAST: translate("Habit", "Drawing past a card that you need"),
        Habit.HOME_EARLY: translate("Habit", "Sending cards up too early"),
        Habit.OTHER: translate("Habit", "Other slips"),
    }[habit]


def price_text(cost: HabitCost, games: int) -> str:
    """A price that rounds to nothing is left out."""
    times = translate(
        "Habit", "You did it %n time(s) in your latest {games} games.", "", cost.times
    ).format(games=games)
    if cost.cost < LEAST_HABIT:
        return times
    wins = translate(
        "Habit", "It costs you about %n win(s) in 100 games.", "", whole_percent(cost.cost)
    )
    return f"{wins} {times}"


def trend_text(trend: int) -> str:
    if trend < 0:
        return translate("Habit", "↘ You do it less often than you did.")
    if trend > 0:
        return translate("Habit", "↗ You do it more often than you did.")
    return translate("Habit", "→ No clear change so far.")


def gain_text(tip: Tip, draw: int) -> str:
    """Return nothing where the gain is too small to persuade."""
    gain = gain_of(tip, draw)
    if gain.moves_after:
        return translate(
            "Lesson",
            "With this rule, a simulated player’s typical win took {after} moves, "
            "down from {before}, and it won no less often.",
        ).format(before=round(gain.moves_before), after=round(gain.moves_after))
    if gain.more_wins < TELLING_GAIN:
        return ""
    text = translate("Lesson", "With this rule, a simulated player won {share} more games.")
    return text.format(share=percent(gain.more_wins))


def lesson_text(tip: Tip) -> LessonText:
    texts = {
        Tip.KEEP_GOING: (
            translate("Lesson", "Do not give up early"),
            translate("Lesson", "Play on until a whole pass through the stock changes nothing."),
            translate(
                "Lesson",
                "Every card that you move changes what the next pass offers. Look at a card that "
                "lies on face-down ones, and ask which stock cards would make a place for it.",
            ),
        ),
        Tip.SPLIT_RUN: (
            translate("Lesson", "Split a run"),
            translate("Lesson", "Move part of a run, to send up the card under it."),
            translate(
                "Lesson",
                "A run need not move whole. Its lower part can go to the other card of the same "
                "rank and colour, and leave a card free for its foundation.",
            ),
        ),
        Tip.HOLD_BACK: (
            translate("Lesson", "Hold a card back"),
            translate("Lesson", "Send a card up only when it is safe, or frees a face-down one."),
            translate(
                "Lesson",
                "A card in a column is a place for another. Aces and twos are always safe to send "
                "up; a higher card is safe once no lower one can need it.",
            ),
        ),
        Tip.UNCOVER_FIRST: (
            translate("Lesson", "Uncover first"),
            translate("Lesson", "Free a face-down card first, unless that spoils a better plan."),
            translate(
                "Lesson",
                "Games are lost to the cards that stay face down. A stock card comes round again, "
                "so it should seldom get the place that a card on a pile could have.",
            ),
        ),
        Tip.DEEPEST_FIRST: (
            translate("Lesson", "The deepest pile first"),
            translate("Lesson", "Given the choice, uncover the pile with most face-down cards."),
            translate(
                "Lesson",
                "Two cards often want the same place, and only one gets it. The one that stays "
                "should hold as few cards down as it can. Choose another pile only for a gain "
                "that you can see.",
            ),
        ),
        Tip.KING_FIRST: (
            translate("Lesson", "A column for a king"),
            translate("Lesson", "Empty a column only when a king is waiting for it."),
            translate(
                "Lesson",
                "An empty column is of no use without a king, and the cards that leave it take a "
                "place that another card may need. The move can wait.",
            ),
        ),
        Tip.BRING_BACK: (
            translate("Lesson", "Bring a card back"),
            translate("Lesson", "Take a card down from its foundation, to free a face-down one."),
            translate(
                "Lesson",
                "The top card of a foundation is still in play. Back in a column, it can be the "
                "place that a card on a pile has been waiting for.",
            ),
        ),
        Tip.RIGHT_TWIN: (
            translate("Lesson", "Kings and twins"),
            translate(
                "Lesson", "Give a stock card the last place of its kind only if that helps a pile."
            ),
            translate(
                "Lesson",
                "Twins have the same rank and colour, and want the same places; all four kings "
                "want an empty column. The one that you cannot see may lie on face-down cards.",
            ),
        ),
        Tip.STOCK_FOR_PILES: (
            translate("Lesson", "Leave it in the stock"),
            translate("Lesson", "Leave a stock card that helps no pile and may be in the way."),
            translate(
                "Lesson",
                "In draw 1, every stock card is there when you need it. Once it is in a column, it "
                "covers a place that a hidden card may need. This rule is for draw 1 alone.",
            ),
        ),
        Tip.STOCK_ORDER: (
            translate("Lesson", "The order of the stock"),
            translate(
                "Lesson", "Look through the stock first, and keep playable cards within reach."
            ),
            translate(
                "Lesson",
                "In draw 3, taking a card shifts all those after it. Point at the waste’s top "
                "card, and the strip shows which would go out of reach. If one of those could be "
                "played, leave the card, unless a pile needs it.",
            ),
        ),
        Tip.SAVE_PASSES: (
            translate("Lesson", "Save a pass"),
            translate("Lesson", "Play a stock card as it passes, if it is in no card’s way."),
            translate(
                "Lesson",
                "A card that you draw past costs a whole round of the stock to fetch. Take it now, "
                "unless it takes a place that its twin may need, covers a card that will soon go "
                "up, or puts a needed card out of reach.",
            ),
        ),
    }
    return LessonText(*texts[tip])


def difficulty_name(difficulty: int) -> str:
    return (
        translate("Puzzle", "easy"),
        translate("Puzzle", "medium"),
        translate("Puzzle", "hard"),
    )[difficulty - 1]


def mistake_note(mistake: CostlyDecision, comes_back: date | None) -> str:
    """The card tells one mistake from another of the same habit."""
    move, sentences = mistake.played, []
    if card := move and card_of(move):
        sentences.append(translate("Learn", "You moved {card:the}.").format(card=card_name(card)))
    sentences.append(
        translate("Learn", "It cost {share} of a win.").format(share=percent(mistake.cost))
    )
    if comes_back:
        text = translate("Learn", "It comes back on {day}.")
        sentences.append(text.format(day=day_name(comes_back)))
    return " ".join(sentences)


def first_lesson_text(step: int) -> tuple[str, str]:
    """Return the rule that a step teaches, and what to do."""
    return (
        (
            translate("FirstLesson", "Columns are built downwards, red and black in turn."),
            translate(
                "FirstLesson", "Drag the red nine onto the black ten, or press 2 and then 1."
            ),
        ),
        (
            translate(
                "FirstLesson", "That freed a face-down card. To win, you must turn them all."
            ),
            translate("FirstLesson", "Click the face-down card, or press 2."),
        ),
        (
            translate("FirstLesson", "The stock holds the rest of the cards."),
            translate("FirstLesson", "Click the stock to draw one, or press D."),
        ),
        (
            translate("FirstLesson", "Each suit has a foundation, built up from ace to king."),
            translate("FirstLesson", "Double-click the ace to send it up, or press W and then F."),
        ),
        (
            translate("FirstLesson", "Moving a column’s last card leaves it empty."),
            translate("FirstLesson", "Put the black eight on the red nine, or press 2 and then 1."),
        ),
        (
            translate(
                "FirstLesson", "Only a king can start an empty column. Its cards go with it."
            ),
            translate(
                "FirstLesson", "Drag the red king to the empty column, or press 4 and then 2."
            ),
        ),
        (
            translate("FirstLesson", "One card is still face down."),
            translate("FirstLesson", "Click it, or press 4."),
        ),
        (
            translate("FirstLesson", "With every card face up, the rest can play itself."),
            translate("FirstLesson", "Press Finish, and all the cards go up."),
        ),
        (
            translate("FirstLesson", "All four foundations are full. You won!"),
            translate("FirstLesson", "That is the whole game. If you get stuck, ask for a hint."),
        ),
    )[step]
