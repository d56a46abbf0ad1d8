"""The Open window: what is to be opened above, its preview below, and then its rules."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from kapall_qt.control.parts import Parts
from kapall_qt.formats.errors import InputError
from kapall_qt.formats.gamefile import load_game, read_typed
from kapall_qt.game.cards import Card
from kapall_qt.game.draft import Draft
from kapall_qt.game.moves import STOCK, Pile
from kapall_qt.game.position import DRAW_COUNTS, PASS_LIMITS, Position, Rules
from kapall_qt.game.session import Game
from kapall_qt.storage.drafts import DRAFT_FILE, load_draft, save_draft
from kapall_qt.table.look import Look, look_of
from kapall_qt.table.marks import Kind, Marks
from kapall_qt.table.spoken import announce
from kapall_qt.table.view import TableView
from kapall_qt.text.errors import error_text
from kapall_qt.text.language import translate
from kapall_qt.text.wording import deal_name, moves_text, rules_name
from kapall_qt.ui.common.dialogs import (
    ask_for_file,
    file_name,
    game_file_kinds,
    ok_and_cancel,
    open_modal,
    save_failure,
    scrolling,
)
from kapall_qt.ui.common.labels import plain_label
from kapall_qt.ui.common.panels import Tabs
from kapall_qt.ui.opening.setting_up import SettingUpPage

READ_AFTER_MS = 150  # of no typing
_PITCHES = (17, 34)  # of the cards to point at, in pixels


class Preview(TableView):
    pointed = Signal(object, object)  # a Pile, and a Card of it or None

    def __init__(self, position: Position, look: Look) -> None:
        super().__init__(None, position, look)
        self._marks = Marks(self.table)
        self._pile: Pile | None = None
        self._card: Card | None = None
        self.setMinimumSize(240, 110)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAccessibleName(translate("Settings", "Preview"))
        self.table.rearranged.connect(self._mark)

    def present(
        self, position: Position | None, pile: Pile | None = None, card: Card | None = None
    ) -> None:
        self._pile, self._card = pile, card
        self.table.hide_cards(position is None)
        if position:
            self.table.lay(position)
        self._mark()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if hit := self.table.layout.hit(self.table.position, *event.position().toTuple()):
            self.pointed.emit(*hit)

    def _mark(self) -> None:
        self._marks.clear(*Kind)
        if self._card and self._pile != STOCK:
            self._marks.show_chosen(self._card)
        else:
            self._marks.show_drop(self._pile)
        self._marks.show_numbers(self._pile is not None)


class OpenWindow(QDialog):
    chosen = Signal(object)  # a Game

    def __init__(self, parent: QWidget, parts: Parts) -> None:
        super().__init__(parent)
        self._parts, preferences = parts, parts.preferences
        self._rules, self._file = preferences.current.rules, ""
        self.game: Game | None = None
        self.setWindowTitle(translate("Open", "Open"))
        look = look_of(preferences.current, preferences.pictures)
        self.preview = Preview(parts.controller.position, look)
        self._draft_path = parts.paths.data / DRAFT_FILE
        self._kept = load_draft(self._draft_path)
        on_table = parts.controller.session.seen.position
        self.setting_up, self.tabs = SettingUpPage(look.deck, self._kept, on_table), Tabs()
        self.tabs.addTab(self._text_page(), translate("Open", "&Number, text or file"))
        self.tabs.addTab(self.setting_up, translate("Open", "&Set up a position"))
        self.status = plain_label(wrap=True)
        self.draw, self.passes, self.pass_number = QComboBox(), QComboBox(), QComboBox()
        buttons = ok_and_cancel(self)
        buttons.button(QDialogButtonBox.StandardButton.Ok).setText(translate("Open", "Open"))
        column, foot = QVBoxLayout(self), QHBoxLayout()
        foot.addWidget(self.status, 1)
        foot.addWidget(buttons, alignment=Qt.AlignmentFlag.AlignBottom)
        column.addWidget(scrolling(self._body()), 1)
        column.addLayout(foot)
        self._typing = QTimer(self, singleShot=True, interval=READ_AFTER_MS)
        self._typing.timeout.connect(self._follow)
        self.entry.textChanged.connect(self._follow_typing)
        self.setting_up.changed.connect(self._follow)
        self.tabs.currentChanged.connect(self._follow_tab)
        self.preview.pointed.connect(self._point_at)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Open), self, self._ask_for_file)
        self.resize(880, 800)
        self._follow_tab()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter opens a number or a file, and in a board starts the next line."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        is_number = not any(map(str.isalpha, self.entry.toPlainText()))
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and (is_number or event.modifiers() & Qt.KeyboardModifier.ControlModifier):
            self.accept()
            return True
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        pitch = min(self.height() // 24, self.width() // 24)
        self.setting_up.picker.grid.set_pitch(min(max(pitch, _PITCHES[0]), _PITCHES[1]))
        self.entry.setMinimumHeight(self.setting_up.picker.grid.height())
        self.setting_up.how.setVisible(pitch > _PITCHES[0] + 6)

    def accept(self) -> None:
        self._follow()
        if self.game:
            if self._is_setting_up:
                self._keep(Draft())  # The position is now among the games.
            super().accept()
            self.chosen.emit(self.game)
        else:
            announce(self, self.status.text())

    @property
    def _is_setting_up(self) -> bool:
        return self.tabs.currentWidget() is self.setting_up

    @property
    def _chosen_rules(self) -> Rules:
        return (self.setting_up.draft.rules if self._is_setting_up else None) or self._rules

    def _body(self) -> QWidget:
        column = QVBoxLayout(body := QWidget())
        column.setContentsMargins(0, 0, 3, 0)
        column.addWidget(self.tabs)
        column.addWidget(self.preview, 1)
        column.addLayout(self._rules_row())
        return body

    def _text_page(self) -> QWidget:
        page, deal = QWidget(), self._parts.controller.session.setup.deal
        self.entry = QPlainTextEdit(str(deal) * isinstance(deal, int), tabChangesFocus=True)
        self.entry.selectAll()
        self.entry.installEventFilter(self)
        self.entry.setAccessibleName(translate("Open", "A deal number, a game or a position"))
        self.entry.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.file_button = QPushButton(translate("Open", "Choose a &file…"), autoDefault=False)
        self.file_button.clicked.connect(self._ask_for_file)
        how = translate(
            "Open",
            "Type a deal number, or paste a game, a board or another solver’s position. "
            "In a board, ? is a card that you do not know.",
        )
        row, beside = QHBoxLayout(page), QVBoxLayout()
        row.setContentsMargins(0, 8, 0, 2)
        row.addWidget(self.entry, 1)
        row.addSpacing(6)
        row.addLayout(beside, 1)
        beside.addWidget(plain_label(how, wrap=True, quiet=True))
        beside.addStretch()
        beside.addWidget(self.file_button)
        page.setFocusProxy(self.entry)
        return page

    def _rules_row(self) -> QHBoxLayout:
        self.draw.addItems([rules_name(Rules(draw)) for draw in DRAW_COUNTS])
        self.draw.setAccessibleName(translate("History", "Rules"))
        self.passes.addItems([str(n or translate("Settings", "Unlimited")) for n in PASS_LIMITS])
        passes = QLabel(translate("Settings", "&Passes:"))
        passes.setBuddy(self.passes)
        text = translate("Pile", "Pass {number} of {limit}")
        self.pass_number.addItems([text.format(number=number, limit=3) for number in (1, 2, 3)])
        self.pass_number.setAccessibleName(translate("Open", "The present pass"))
        row = QHBoxLayout()
        for widget in (self.draw, passes, self.passes, self.pass_number):
            row.addWidget(widget)
        row.addStretch()
        self.draw.activated.connect(lambda index: self._change_rules(draw=DRAW_COUNTS[index]))
        self.passes.activated.connect(lambda index: self._change_rules(passes=PASS_LIMITS[index]))
        self.pass_number.activated.connect(
            lambda index: self.setting_up.revise(self.setting_up.draft._replace(turnovers=index))
        )
        return row

    def _point_at(self, pile: Pile, card: Card | None) -> None:
        if self._is_setting_up:
            self.setting_up.choose(pile, card)

    def _change_rules(self, **rule: int | None) -> None:
        rules = self._chosen_rules._replace(**rule)  # type: ignore[arg-type]
        if self._is_setting_up:
            self.setting_up.revise(self.setting_up.draft._replace(rules=rules))
        else:
            self._rules = rules
            self._follow()

    def _ask_for_file(self) -> None:
        dialog = ask_for_file(self, translate("Files", "Open a game"), game_file_kinds(), None)
        dialog.fileSelected.connect(self._take_file)
        open_modal(dialog)

    def _take_file(self, name: str) -> None:
        self.tabs.setCurrentIndex(0)
        self.entry.clear()
        self.entry.setPlaceholderText(file_name(name))
        self._file = name
        self._follow_tab()
        announce(self, self.status.text())

    def _follow_typing(self) -> None:
        self._file = ""
        self.entry.setPlaceholderText("")
        self._typing.start()

    def _follow_tab(self) -> None:
        self.tabs.currentWidget().setFocus()
        self._follow()

    def _follow(self) -> None:
        self._typing.stop()
        self.game = None
        if self._is_setting_up:
            self._follow_draft()
        elif self._file or self.entry.toPlainText().strip():
            self._follow_text()
        else:
            self.preview.present(None)
            self.status.setText(translate("Open", "There is nothing to open yet."))
        self._show_rules()

    def _show_rules(self) -> None:
        """A rule that the text states cannot be changed. Reading it under others shows which."""
        rules = self.game.rules if self.game else self._chosen_rules
        offered = read = Rules(1 if rules.draw == 3 else 3, None if rules.passes else 3)
        if self.game and not self._is_setting_up:
            with suppress(InputError):
                read = rules if self.game.line else self._read(offered).rules
        self.draw.setCurrentIndex(DRAW_COUNTS.index(rules.draw))
        self.passes.setCurrentIndex(PASS_LIMITS.index(rules.passes))
        self.draw.setEnabled(read.draw == offered.draw)
        self.passes.setEnabled(read.passes == offered.passes)
        self.pass_number.setVisible(self._is_setting_up and rules.passes == 3)

    def _follow_draft(self) -> None:
        page = self.setting_up
        board = page.draft.board(self._rules)
        self.pass_number.setCurrentIndex(board.position.turnovers)
        self.preview.present(board.position, page.pile, page.card)
        fault = page.fault_text()
        state = fault or translate("Open", "The position is ready to open.")
        self.status.setText(f"{state} {self._keep(page.draft)}".strip())
        if not fault:
            self.game = Game(board, board.position.rules)

    def _keep(self, draft: Draft) -> str:
        """Store the draft at once, so that no way of closing loses it. Return what went wrong."""
        try:
            if draft != self._kept:
                save_draft(self._draft_path, draft)
        except OSError as error:
            return save_failure(DRAFT_FILE, error)
        self._kept = draft
        return ""

    def _follow_text(self) -> None:
        try:
            self.game = game = self._read(self._rules)
        except InputError as error:
            self.preview.present(None)
            self.status.setText(error_text(error))
            return
        # Another's moves in the deal under way are not shown without a question.
        is_free = self._parts.assistance.is_free_to_show(game)
        self.preview.present((game if is_free else game._replace(line=())).position())
        facts = [deal_name(game.deal), *([moves_text(len(game.line))] if game.line else [])]
        self.status.setText("  ·  ".join(facts))

    def _read(self, usual: Rules) -> Game:
        if self._file:
            return load_game(Path(self._file), usual)
        return read_typed(self.entry.toPlainText(), usual)
