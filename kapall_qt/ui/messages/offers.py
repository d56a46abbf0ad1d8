"""The offers to take two chores off the player's hands."""

from collections import Counter
from enum import Enum

from PySide6.QtCore import QObject

from kapall_qt.control.game_controller import Change, Event, GameController
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.automatic import is_safe
from kapall_qt.game.moves import ToFoundation, Turn
from kapall_qt.game.session import Step
from kapall_qt.text.language import translate
from kapall_qt.ui.messages.banners import Banners, Button, Message, Notice

BEFORE_OFFER = 4  # times that the player does the chore in a game
OF_OFFER = 4  # After so many more, the offer goes until the next game.


class Chore(Enum):
    """The setting that automates the chore, and the one that says that its offer is answered."""

    TURN = "auto_turn", "automation_offered"
    SEND_UP = "auto_safe", "safe_offered"


class Offers(QObject):
    """Offers show one at a time, and each at most once in a game, until it is answered."""

    def __init__(
        self, controller: GameController, preferences: Preferences, banners: Banners
    ) -> None:
        super().__init__(banners)
        self._controller, self._preferences, self._banners = controller, preferences, banners
        self._times: Counter[Chore] = Counter()
        self._offered_at: dict[Chore, int] = {}  # in this game
        self._open: Chore | None = None
        self._settings = preferences.current
        controller.changed.connect(self._follow)
        preferences.changed.connect(self._follow_settings)
        banners.hidden.connect(self._on_hidden)

    def _follow(self, change: Change) -> None:
        if change.event in (Event.DEALT, Event.RESUMED) or self._controller.session.is_over:
            self._times.clear()
            self._offered_at.clear()
            self._banners.hide(Notice.OFFER)
        elif change.event is Event.PLAYED and (chore := _chore_in(change.steps[0])):
            self._times[chore] += 1
            times = self._times[chore]
            if chore is self._open and times >= self._offered_at[chore] + OF_OFFER:
                self._banners.hide(Notice.OFFER)
            elif times >= BEFORE_OFFER and not self._open and self._is_due(chore):
                self._open, self._offered_at[chore] = chore, times
                self._banners.show(Notice.OFFER, lambda: self._message(chore))

    def _is_due(self, chore: Chore) -> bool:
        is_answered = any(getattr(self._settings, name) for name in chore.value)
        return not is_answered and chore not in self._offered_at

    def _follow_settings(self) -> None:
        """Switching a chore on or off in the settings is an answer too."""
        before, self._settings = self._settings, self._preferences.current
        for chore in Chore:
            is_on, is_answered = (getattr(self._settings, name) for name in chore.value)
            if is_on != getattr(before, chore.value[0]) and not is_answered:
                self._answer(chore, is_on)

    def _answer(self, chore: Chore, is_wanted: bool) -> None:
        if chore is self._open:
            self._banners.hide(Notice.OFFER)
        setting, answered = chore.value
        self._preferences.update(**{setting: is_wanted, answered: True})

    def _on_hidden(self, kind: Notice) -> None:
        if kind is Notice.OFFER:
            self._open = None

    def _message(self, chore: Chore) -> Message:
        questions = {
            Chore.TURN: translate("Notice", "Shall Kapall turn face-down cards for you?"),
            Chore.SEND_UP: translate(
                "Notice", "Shall Kapall send cards up for you, once no other card can need them?"
            ),
        }
        yes = Button(translate("Notice", "Yes, please"), lambda: self._answer(chore, True))
        no = Button(translate("Notice", "No, thanks"), lambda: self._answer(chore, False))
        return Message(questions[chore], [yes, no], closable=False)


def _chore_in(step: Step) -> Chore | None:
    if isinstance(step.move, Turn):
        return Chore.TURN
    is_sent_up = isinstance(step.move, ToFoundation) and is_safe(step.position, step.move.card)
    return Chore.SEND_UP if is_sent_up else None
