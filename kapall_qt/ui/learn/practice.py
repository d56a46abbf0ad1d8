"""The page on which lessons, puzzles and the player's own mistakes are practised."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout

from kapall_qt.control.parts import Parts
from kapall_qt.control.quiz import Stage
from kapall_qt.text.language import translate
from kapall_qt.text.quiz import answer_text, explanation, question_text
from kapall_qt.text.wording import rules_name
from kapall_qt.ui.common.labels import plain_label, scaled_font
from kapall_qt.ui.common.pages import Pages
from kapall_qt.ui.common.panels import inks_of
from kapall_qt.ui.learn.controller import Practice, Task
from kapall_qt.ui.learn.wording import difficulty_name, gain_text, lesson_text
from kapall_qt.ui.messages.advice import advice_message
from kapall_qt.ui.messages.banners import Button, Message
from kapall_qt.ui.pane.commands import Command
from kapall_qt.ui.table_page import TablePage


class PracticePage(TablePage):
    def __init__(
        self, pages: Pages, parts: Parts, name: Callable[[], str], tasks: Iterator[Task]
    ) -> None:
        """`name` is called again when the language changes."""
        self.practice = practice = Practice(parts, tasks)
        super().__init__(pages, parts, name(), practice.quiz)
        practice.setParent(self)
        self._word_name = name
        self._shown_task: Task | None = None
        self.heading, self.text = plain_label(wrap=True), plain_label(wrap=True)
        self.note = plain_label(quiet=True, wrap=True)
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.side.addLayout(words := QVBoxLayout())
        for label in (self.note, self.heading, self.text):
            words.addWidget(label)
        self.side.addStretch(1)
        self.reveal = self.add_button(translate("Quiz", "&Show me"))
        self.skip = self.add_button(translate("Quiz", "S&kip"))
        self.reveal.clicked.connect(self.quiz.try_again)
        self.reveal.clicked.connect(self.pane.commands[Command.SHOW_PLAN].trigger)
        self.skip.clicked.connect(practice.skip)
        self.quiz.changed.connect(self._follow)
        self.quiz.adviser.advised.connect(self._show_caption)
        practice.finished.connect(pages.back)
        self.table.escaped.connect(pages.back)
        self.pane.commands[Command.SEEN_STOCK].trigger()
        practice.go_on()

    def remade(self) -> "PracticePage":
        return PracticePage(self.pages, self.parts, self._word_name, self.practice.still_to_do())

    def set_scale(self, scale: float, *, is_roomy: bool) -> None:
        self.heading.setFont(scaled_font(scale * (1.45 if is_roomy else 1), bold=True))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Once the table takes no moves, Enter presses the caption's button."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        is_on_table = self.table.hasFocus() or self.table.isAncestorOf(self.focusWidget())
        if is_enter and is_on_table and self.caption.button.isVisible():
            self.caption.button.click()
        else:
            super().keyPressEvent(event)

    def _follow(self) -> None:
        quiz, task, said = self.quiz, self.practice.task, self.caption.text()
        self._show_caption()
        self.reveal.setEnabled(quiz.is_open)
        if task and task is not self._shown_task:
            self._shown_task = task
            self._introduce(task)
            self.table.setFocus()
            self.table.announce(f"{self.heading.text()} {self.text.text()} {self.caption.text()}")
        elif task and quiz.stage is Stage.SOLVED:
            self._explain(task)
            self.table.announce(f"{self.caption.text()} {self.text.text()}")
        elif self.caption.text() != said and answer_text(quiz) and not quiz.adviser.advice:
            self.table.announce(self.caption.text())

    def _introduce(self, task: Task) -> None:
        draw, notes = self.table.hand.position.rules.draw, []
        self.text.clear()
        if task.place:
            text = translate("Quiz", "Position {number} of {count}")
            notes.append(text.format(number=task.place[0], count=task.place[1]))
        if task.difficulty:
            text = translate("Puzzle", "Puzzle, {difficulty}")
            self.heading.setText(text.format(difficulty=difficulty_name(task.difficulty)))
        elif task.theme:
            lesson = lesson_text(task.theme)
            self.heading.setText(lesson.rule)
            self.text.setText(f"{lesson.reason} {gain_text(task.theme, draw)}".strip())
        elif task.goal.mistake:
            self.heading.setText(translate("Quiz", "From one of your own games"))
        else:
            self.heading.setText(translate("Quiz", "You gave this game up, with a way on"))
        self.text.setVisible(bool(self.text.text()))
        self.note.setText("  ·  ".join([*notes, rules_name(self.table.hand.position.rules)]))

    def _explain(self, task: Task) -> None:
        """A puzzle's theme would give it away, so it is named once the puzzle is solved."""
        if task.difficulty and task.theme:
            self.heading.setText(f"{self.heading.text()}: {lesson_text(task.theme).title}")
        if lines := explanation(self.quiz):
            self.text.setText("\n\n".join(lines))
            self.text.show()

    def _show_caption(self) -> None:
        practice, quiz = self.practice, self.quiz
        if advice := quiz.is_open and quiz.adviser.advice:
            self.caption.say(advice_message(self.pane, advice))
            return
        inks, buttons, accent = inks_of(self), [], None
        if quiz.stage is Stage.SOLVED:
            done = translate("Quiz", "Done") if practice.is_last else translate("Quiz", "Next")
            buttons, accent = [Button(done, practice.go_on)], inks.green
        elif quiz.stage is Stage.REFUTED:
            buttons, accent = [Button(translate("Notice", "Try again"), quiz.try_again)], inks.red
        elif quiz.stage in (Stage.WORSE, Stage.REPEATED):
            accent = inks.red
        self.caption.say(Message(answer_text(quiz) or question_text(quiz), buttons), accent)
        self.table.mark(mistake=quiz.crossed_move)
        self.pane.point_out(quiz.loss.harm.cards if quiz.loss and quiz.loss.harm else ())
