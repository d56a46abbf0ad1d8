"""What is said and heard as the game goes: announcements and sounds."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from kapall_qt.control.play import Change, Event, Play
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.moves import Draw, Turn
from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.language import translate
from kapall_qt.text.wording import card_name, deal_name, report

if TYPE_CHECKING:
    from kapall_qt.ui.window.sound import Sounds

_STEPS_SPOKEN = 8


class Commentary(QObject):
    def __init__(self, play: Play, preferences: Preferences, table: PlayTable) -> None:
        super().__init__(table)
        self._play, self._preferences, self._table = play, preferences, table
        self.sounds: Sounds | None = None
        play.changed.connect(self._tell_change)
        table.hand.refused.connect(self._tell_refusal)
        table.hand.selection_changed.connect(self._tell_selection)
        table.game_over_shown.connect(self._sound_win)

    def close(self) -> None:
        if self.sounds:
            self.sounds.close()

    def _tell_change(self, change: Change) -> None:
        if change.event is Event.BROWSED or not self._table.isVisible():
            return
        spoken = change.steps[: 1 if self._play.session.is_over else _STEPS_SPOKEN]
        told = [report(step.move, step.position) for step in spoken]
        sound = "place"
        if change.event in (Event.DEALT, Event.RESUMED):
            told, sound = [f"{deal_name(self._play.session.setup.deal)}."], "deal"
        elif change.event is Event.UNDONE:
            told = [translate("Spoken", "Undone: {move}").format(move=told[0])]
        elif isinstance(change.steps[0].move, Draw):
            sound = "draw"
        elif isinstance(change.steps[0].move, Turn):
            sound = "turn"
        self._table.announce(" ".join(told))
        self._sound(sound)

    def _tell_refusal(self) -> None:
        self._table.announce(translate("Spoken", "That move is not allowed."))
        self._sound("refuse")

    def _tell_selection(self) -> None:
        if card := self._table.hand.card:
            text = translate("Spoken", "{card}, picked up")
            self._table.announce(text.format(card=card_name(card)))

    def _sound_win(self) -> None:
        if self._play.session.counts_as_win:
            self._sound("win")

    def _sound(self, name: str) -> None:
        if self._preferences.current.sound and self._table.isVisible():
            from kapall_qt.ui.window.sound import Sounds

            self.sounds = self.sounds or Sounds(self)
            self.sounds.play(name)
