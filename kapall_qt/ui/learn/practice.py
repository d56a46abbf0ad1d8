"""A table to practise on, with what it teaches above it and what it asks below."""

from collections.abc import Iterator

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from kapall_qt.control.advice import Adviser
from kapall_qt.control.parts import Parts
from kapall_qt.control.play import Play
from kapall_qt.control.quiz import Stage
from kapall_qt.text.language import translate
from kapall_qt.text.learning import (
    answer_text,
    difficulty_name,
    first_lesson_text,
    gain_text,
    lesson_text,
    question_text,
)
from kapall_qt.text.wording import rules_name
from kapall_qt.ui.common.dialogs import ToolWindow
from kapall_qt.ui.common.labels import plain_label, scaled_font, text_scale
from kapall_qt.ui.common.panels import inks_of
from kapall_qt.ui.learn.controller import FIRST_MOVES, FirstLesson, Practice, Task
from kapall_qt.ui.messages.advice import advice_message
from kapall_qt.ui.messages.banners import Button, Message
from kapall_qt.ui.messages.caption import Caption
from kapall_qt.ui.pane.commands import Command, retranslate
from kapall_qt.ui.pane.pane import PlayingPane

_SIZE = QSize(1000, 800)
_ROOMY_HEIGHT = 560


class TableWindow(ToolWindow):
    def __init__(self, parent: QWidget, parts: Parts, play: Play, adviser: Adviser) -> None:
        super().__init__(parent)
        buttons = Qt.WindowType.WindowMaximizeButtonHint | Qt.WindowType.WindowCloseButtonHint
        self.setWindowFlags(Qt.WindowType.Dialog | buttons)
        self.pane = PlayingPane(self, play, adviser, parts.preferences)
        retranslate(self.pane.commands)
        self.table, self.caption = self.pane.table, Caption()
        self.table.setAccessibleName(translate("Spoken", "Card table"))
        self.table.setMinimumSize(240, 130)
        self.heading, self.text = plain_label(wrap=True), plain_label(wrap=True)
        self.note = plain_label(quiet=True)
        self._row, column, played = QHBoxLayout(), QVBoxLayout(self), QVBoxLayout()
        self._row.addWidget(self.note, 1)
        self._row.addWidget(self.close_button())
        played.setSpacing(0)
        played.addWidget(self.table, 1)
        played.addWidget(self.caption)
        column.addWidget(self.heading)
        column.addWidget(self.text)
        column.addLayout(played, 1)
        column.addLayout(self._row)
        self.table.escaped.connect(self.reject)
        self.finished.connect(self.pane.close)
        top = parent.window()
        while (above := top.parentWidget()) is not None:
            top = above.window()
        self.resize(_SIZE.expandedTo(top.size() * 0.94))
        self.table.start_speaking()
        self.table.setFocus()

    def add_button(self, text: str) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys to the table.
        self._row.insertWidget(self._row.count() - 1, button)
        return button

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Once the table takes no moves, Enter presses the caption's button."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        is_on_table = self.table.isAncestorOf(self.focusWidget()) or self.table.hasFocus()
        if is_enter and is_on_table and self.caption.button.isVisible():
            self.caption.button.click()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale, is_roomy = text_scale(self.size()), self.height() >= _ROOMY_HEIGHT
        self.heading.setFont(scaled_font(scale * (1.45 if is_roomy else 1), bold=True))
        for label in (self.text, self.note):
            label.setFont(scaled_font(scale))
        self.caption.set_scale(scale * (1.15 if is_roomy else 0.9))
        self.text.setVisible(is_roomy and bool(self.text.text()))


class FirstLessonWindow(TableWindow):
    def __init__(self, parent: QWidget, parts: Parts) -> None:
        self.lesson = lesson = FirstLesson(parts)
        super().__init__(parent, parts, lesson, Adviser(lesson, lambda: parts.work))
        lesson.setParent(self)
        self.setWindowTitle(translate("FirstLesson", "First lesson"))
        for command in (Command.HINT, Command.SHOW_PLAN, Command.SEND_UP, Command.SEEN_STOCK):
            self.pane.commands[command].setVisible(False)
        lesson.changed.connect(self._show_step)
        self.table.game_over_shown.connect(self.table.celebrate)
        lesson.lay(lesson.session)

    def _show_step(self) -> None:
        lesson, steps = self.lesson, len(FIRST_MOVES) + 1
        rule, task = first_lesson_text(lesson.step)
        buttons = []
        if lesson.session.is_over:
            buttons = [Button(translate("Quiz", "Done"), self.accept)]
        elif not lesson.wanted:
            buttons = [Button.of(self.pane.commands[Command.FINISH])]
        self.heading.setText(rule)
        self.caption.say(Message(task, buttons))
        place = translate("FirstLesson", "Step {number} of {count}")
        self.note.setText(place.format(number=min(lesson.step + 1, steps), count=steps))
        self.table.mark(hint=lesson.wanted)
        self.table.announce(f"{rule} {task}")
        if buttons:
            self.caption.button.setFocus()
        elif self.caption.button.hasFocus():
            self.table.setFocus()


class PracticeWindow(TableWindow):
    def __init__(self, parent: QWidget, parts: Parts, title: str, tasks: Iterator[Task]) -> None:
        self.practice = practice = Practice(parts, tasks)
        super().__init__(parent, parts, practice.play, practice.adviser)
        practice.setParent(self)
        self.setWindowTitle(title)
        self._shown_task: Task | None = None
        self.reveal = self.add_button(translate("Quiz", "Show &me"))
        self.skip = self.add_button(translate("Quiz", "S&kip"))
        self.reveal.clicked.connect(self.pane.commands[Command.SHOW_PLAN].trigger)
        self.skip.clicked.connect(practice.go_on)
        practice.quiz.changed.connect(self._follow)
        practice.adviser.advised.connect(self._show_caption)
        practice.finished.connect(self.accept)
        self.finished.connect(practice.quiz.close)
        self.pane.commands[Command.SEEN_STOCK].trigger()
        practice.go_on()

    def _follow(self) -> None:
        quiz, task, said = self.practice.quiz, self.practice.task, self.caption.text()
        self._show_caption()
        self.reveal.setEnabled(quiz.is_open)
        if task and task is not self._shown_task:
            self._shown_task = task
            self._introduce(task)
            self.table.setFocus()
            self.table.announce(f"{self.heading.text()} {self.text.text()} {self.caption.text()}")
        elif self.caption.text() != said and answer_text(quiz) and not self.practice.adviser.advice:
            self.table.announce(self.caption.text())
        self._name_theme()

    def _introduce(self, task: Task) -> None:
        draw, notes = self.table.hand.position.rules.draw, []
        if task.place:
            text = translate("Quiz", "Position {number} of {count}")
            notes.append(text.format(number=task.place[0], count=task.place[1]))
        if task.difficulty:
            text = translate("Puzzle", "Puzzle, {difficulty}")
            self.heading.setText(text.format(difficulty=difficulty_name(task.difficulty)))
        elif task.theme:
            lesson = lesson_text(task.theme)
            self.heading.setText(lesson.rule)
            self.text.setText(f"{lesson.reason} {gain_text(task.theme, draw)}")
        else:
            self.heading.setText(translate("Quiz", "From one of your own games"))
        self.note.setText("  ·  ".join([*notes, rules_name(self.table.hand.position.rules)]))

    def _name_theme(self) -> None:
        """A puzzle's theme would give it away, so it is named once the puzzle is solved."""
        task = self.practice.task
        if task and task.difficulty and task.theme and self.practice.quiz.stage is Stage.SOLVED:
            self.heading.setText(f"{self.heading.text()}: {lesson_text(task.theme).title}")

    def _show_caption(self) -> None:
        practice, quiz = self.practice, self.practice.quiz
        if advice := quiz.is_open and practice.adviser.advice:
            self.caption.say(advice_message(self.pane, advice))
            return
        inks, buttons, accent = inks_of(self), [], None
        if quiz.stage is Stage.SOLVED:
            done = translate("Quiz", "Done") if practice.is_last else translate("Quiz", "Next")
            buttons, accent = [Button(done, practice.go_on)], inks.green
        elif quiz.stage in (Stage.WORSE, Stage.REPEATED):
            accent = inks.red
        self.caption.say(Message(answer_text(quiz) or question_text(quiz), buttons), accent)
        self.table.mark(mistake=quiz.crossed_move)
        self.pane.point_out(quiz.loss.harm.cards if quiz.loss and quiz.loss.harm else ())
