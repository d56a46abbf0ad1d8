"""The first lesson takes the place of the game's table, and ends by leading into a real game."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from kapall_qt.control.advice import Adviser
from kapall_qt.control.game_controller import GameController
from kapall_qt.control.parts import Parts
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.moves import Move
from kapall_qt.game.session import Session, Setup
from kapall_qt.learning.exercises import Attempt, Exercise
from kapall_qt.learning.progress import FIRST_LESSON
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import light_label, scaled_font, text_scale
from kapall_qt.ui.common.pages import Page, Pages
from kapall_qt.ui.learn.wording import first_lesson_text
from kapall_qt.ui.messages.banners import Banners, Button, Message, Notice, paint_foot
from kapall_qt.ui.pane.commands import Command, retranslate
from kapall_qt.ui.pane.pane import PlayingPane

_ROOMY_LINES = 32  # A page of this height has bare felt for larger words.

FIRST_POSITION = Exercise("""
    Foundations: H-0 C-6 D-6 S-6
    Talon: AH 2H 3H 4H 5H 6H 7S 7H 7C 7D 8S 8H 8D 9C 9D TH TC TD JC JD QH QD KS KH
    : TS
    : <8C> 9H
    : QC
    : <JH> KD QS
    : 9S
    : JS
    : KC
""")
FIRST_MOVES = tuple(parse_line("9H-1 turn-2 draw AH-F 8C-1 KD-2 turn-4"))


class FirstLesson(GameController):
    """The first lesson takes only the move that it asks for, and at last the finish."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.preferences)
        self._parts, self.is_lesson = parts, True
        board = FIRST_POSITION.board()
        self.session = Session(Setup(board, board.position.rules))

    @property
    def step(self) -> int:
        """Count the moves that have been made, and the finish as one."""
        return len(self.session.standing_actions())

    @property
    def wanted(self) -> Move | None:
        return FIRST_MOVES[self.step] if self.step < len(FIRST_MOVES) else None

    def _play_all(self, moves: Sequence[Move], plan: tuple[Move, ...] = ()) -> bool:
        is_asked_for = list(moves) == [self.wanted] if self.wanted else len(moves) > 1
        return is_asked_for and super()._play_all(moves, plan)

    def _record_action(self) -> None:
        if self.session.is_over:
            self._parts.learning.add_attempt(Attempt(FIRST_LESSON, self._parts.today.date(), True))


class _Foot(QWidget):
    """The lesson's step shows where a game has its moves and its time."""

    def __init__(self) -> None:
        super().__init__()
        self.step = light_label()
        QHBoxLayout(self).addWidget(self.step, alignment=Qt.AlignmentFlag.AlignRight)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_foot(painter, self.rect(), Notice.QUESTION.value)


class FirstLessonPage(Page):
    def __init__(self, pages: Pages, parts: Parts, session: Session | None = None) -> None:
        super().__init__(pages, parts, translate("FirstLesson", "First lesson"))
        self.lesson = lesson = FirstLesson(parts)
        lesson.setParent(self)
        self.pane = PlayingPane(
            self, lesson, Adviser(lesson, lambda: parts.work), parts.preferences
        )
        retranslate(self.pane.commands)
        self.commands = {Command.FINISH: self.pane.commands[Command.FINISH]}
        for command, action in self.pane.commands.items():
            action.setVisible(command in self.commands)
        self.table, self.foot = self.pane.table, _Foot()
        self.table.setParent(self)
        self.table.view.felt_area = pages
        self.table.setAccessibleName(translate("Spoken", "Card table"))
        self.table.foot.hold(self.foot)
        self.banners = Banners(self.table)
        self.banners.leave_showing(self.foot.step)
        self.table.escaped.connect(pages.back)
        self.table.game_over_shown.connect(self.table.celebrate)
        lesson.changed.connect(self._show_step)
        pages.table.foot.resized.connect(self._fit)
        self._session = session or lesson.session

    def prepare(self) -> Iterator[None]:
        self.table.start_speaking()
        yield
        self.table.setFocus()
        self.lesson.lay(self._session)
        yield
        self._fit()
        yield
        yield from self.table.view.prepare(self.size() - QSize(0, self.table.foot.height))

    def remade(self) -> "FirstLessonPage":
        return FirstLessonPage(self.pages, self.parts, self.lesson.session)

    def leave(self) -> None:
        self.pane.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """With the same foot as the game's table, the cards have the same size and places."""
        scale = text_scale(self.window().size())
        is_roomy = self.height() >= _ROOMY_LINES * scale * self.fontMetrics().height()
        self.foot.step.setFont(scaled_font(scale))
        self.foot.step.setContentsMargins(round(9 * scale), 0, 0, 0)
        self.table.foot.set_height(self.pages.table.foot.height)
        self.table.setGeometry(self.rect())
        self.banners.rebuild(scale * (1.3 if is_roomy else 1))

    def _show_step(self) -> None:
        lesson, steps = self.lesson, len(FIRST_MOVES) + 1
        place = translate("FirstLesson", "Step {number} of {count}")
        self.foot.step.setText(place.format(number=min(lesson.step + 1, steps), count=steps))
        self.table.mark(hint=lesson.wanted)
        self.banners.show(Notice.QUESTION, self._message)
        for button in self.banners.shown[Notice.QUESTION].buttons:
            button.setAccessibleDescription(self._message().spoken)
            button.setFocus()

    def _message(self) -> Message:
        buttons = []
        if self.lesson.session.is_over and self.parts.controller.is_begun:
            buttons = [Button(translate("FirstLesson", "Back to your game"), self._play)]
        elif self.lesson.session.is_over:
            buttons = [Button(translate("FirstLesson", "Play a real game"), self._play)]
        elif not self.lesson.wanted:
            buttons = [Button.of(self.pane.commands[Command.FINISH])]
        return Message("\n".join(first_lesson_text(self.lesson.step)), buttons, closable=False)

    def _play(self) -> None:
        self.pages.back_to_game()
        if self.parts.controller.session.is_over:
            self.parts.controller.new_game()
