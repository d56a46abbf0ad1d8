"""The card that shows when a game is won: one headline, the figures, and one next step."""

import sys
from typing import cast

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QCursor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QGroupBox,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from kapall_qt.control.wins import Feat, Rarity, Win, headline
from kapall_qt.table.play_table import PlayTable
from kapall_qt.text.endings import praise, score_text, win_title
from kapall_qt.text.language import translate
from kapall_qt.ui.common.labels import light_label, scaled_font, text_scale
from kapall_qt.ui.messages.banners import GOLD, INK, QUIET, BannerButton, Button
from kapall_qt.ui.messages.win_figures import ResultBars, Wreath, rows_of
from kapall_qt.ui.pane.commands import Actions, Command

GRACE_SECONDS = 0.5  # A press this soon after the card has come was meant for the cards.

_GROUND = QColor("#12171d")
_MARGIN, _RESTING = 6, 4  # pixels round the card; pixels that a resting pointer may drift
# The card takes the first of these forms that leaves room, and scrolls only in the last. Each has
# a scale of text, and a width in lines of it.
_ROOMY, *_TIGHTER = (1.25, 31), (1.0, 27), (0.9, 33)
_ROOMY_SHARE = 0.55  # of the table's height
_Key, _Type = Qt.Key, QEvent.Type


class WinCard(QGroupBox):
    def __init__(self, table: PlayTable, commands: Actions) -> None:
        super().__init__(table)
        self.hide()
        self._table = table
        self._win: Win | None = None
        self.feat, self.rarity = Feat.WIN, Rarity.ORDINARY
        self._scores: tuple[int | None, int | None] = (None, None)
        self._shown_at = self._skipped_at = 0.0
        self._pointer = QPoint()
        self.wreath, self.comparison = Wreath(), ResultBars()
        self.headline, self.detail = light_label(wrap=True), light_label(QUIET, wrap=True)
        self.outcome, self.score = light_label(GOLD, wrap=True), light_label(wrap=True)
        # The body is opaque, so that the celebration does not repaint it at each frame.
        self._body = QWidget(self, autoFillBackground=True)
        palette = QPalette(_GROUND.lighter(300), _GROUND)
        self._body.setPalette(palette)
        self.scroll_area = QScrollArea(self._body, widgetResizable=True)
        quiet = (Command.REVIEW, Command.RESTART, Command.COPY)
        self.buttons = [
            BannerButton(self._body, *Button.of(commands[Command.NEW]), leads=True),
            *(BannerButton(self._body, *Button.of(commands[c], is_quiet=True)) for c in quiet),
        ]
        self._lay_out()

    def present(self, win: Win, score: int | None, balance: int | None) -> None:
        """Choose the headline, which then stays, and fill the card."""
        self._win, self._scores = win, (score, balance)
        self.feat, self.rarity = headline(win)
        self._fill()

    def open(self) -> None:
        """Show the card, and watch the window's input ahead of a celebration that has begun."""
        self._shown_at = self._skipped_at = self._table.scene.ticker.now()
        self._pointer = QCursor.pos()
        self.show()
        self.raise_()
        if self.isVisible():  # A page may have come in front while the last cards flew.
            self.buttons[0].setFocus()
        self._table.view.installEventFilter(self)
        self.window().windowHandle().installEventFilter(self)
        if sys.platform != "linux":  # Orca reads a group by itself as the focus enters it.
            texts = (label.text() for label in (self.detail, self.comparison, self.score))
            self._table.announce(f"{self.accessibleName()}\n{' '.join(texts)}")

    def put_away(self) -> None:
        if not self.isHidden():
            if self.isAncestorOf(self.window().focusWidget()):
                self._table.setFocus()
            self.hide()
            self._table.view.removeEventFilter(self)
            self.window().windowHandle().removeEventFilter(self)
        self._win = None

    def add_par(self, par: int | None) -> bool:
        """Fill par's row and change nothing else. Return whether par is news."""
        if not (par is not None and self._win and self._win.par is None):
            return False
        self._win = self._win._replace(par=par)
        self.comparison.present(rows_of(self._win))
        return True

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (_Type.LanguageChange, _Type.FontChange):
            self._fill()

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = QColor(GOLD if self.rarity is Rarity.RARE else INK)
        edge.setAlpha(200 if self.rarity is Rarity.RARE else 50)
        radius = 1.4 * self._body.y()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(edge)
            painter.setBrush(_GROUND)
            outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(outline, radius, radius)

    # Input

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if watched is self._table.view:
            if kind == _Type.Resize:
                self._fit()
        elif self.isVisible() and not QApplication.activePopupWidget():
            if kind == _Type.KeyPress:
                return self._take_key(cast(QKeyEvent, event))
            if kind in (_Type.MouseButtonPress, _Type.MouseButtonDblClick):
                return self._take_stray_press(cast(QMouseEvent, event))
        return False

    def _take_key(self, event: QKeyEvent) -> bool:
        """Enter takes the next step, unless it only skips the celebration."""
        focused = self.window().focusWidget()
        chosen = next((button for button in self.buttons if button is focused), None)
        is_enter = event.key() in (_Key.Key_Return, _Key.Key_Enter)
        spoken = self._table.spoken
        is_here = focused in (self._table, self.scroll_area) or (
            spoken and spoken.isAncestorOf(focused)
        )
        if not ((chosen and event.key() == _Key.Key_Space) or (is_enter and (chosen or is_here))):
            return False
        is_soon = self._table.scene.ticker.now() - self._shown_at < GRACE_SECONDS
        if self._table.celebration or is_soon or event.isAutoRepeat():
            self._table.end_celebration()
        else:
            (chosen or self.buttons[0]).click()
        return True

    def _take_stray_press(self, event: QMouseEvent) -> bool:
        """A button that came up under a resting pointer is not pressed by the click that skips."""
        point, now = event.globalPosition().toPoint(), self._table.scene.ticker.now()
        if (point - self._pointer).manhattanLength() > _RESTING:
            return False
        if self._table.celebration:
            self._table.end_celebration()
            self._skipped_at = now
        return now - self._skipped_at < GRACE_SECONDS and self.rect().contains(
            self.mapFromGlobal(point)
        )

    # Layout

    def _lay_out(self) -> None:
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        for label in (self.outcome, self.headline, self.detail):
            words.addWidget(label)
        words.addStretch()
        self._header = QHBoxLayout()
        self._header.addWidget(self.wreath)
        self._header.addLayout(words, 1)
        content = QWidget()
        self._column = QVBoxLayout(content)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addLayout(self._header)
        self._column.addWidget(self.comparison)
        self._column.addWidget(self.score)
        self.scroll_area.setWidget(content)
        self.scroll_area.setFrameShape(QFrame.Shape.NoFrame)
        self.scroll_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._quiet_row = QHBoxLayout()
        self._quiet_row.setSpacing(0)
        for button in self.buttons[1:]:
            self._quiet_row.addWidget(button)
        self._steps = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._steps.addWidget(self.buttons[0], 1)
        self._steps.addLayout(self._quiet_row)
        self._whole = QVBoxLayout(self._body)
        self._whole.setContentsMargins(0, 0, 0, 0)
        self._whole.addWidget(self.scroll_area, 1)
        self._whole.addLayout(self._steps)

    def _fill(self) -> None:
        if not (win := self._win):
            return
        title, detail = praise(win, self.feat)
        # Orca skips a short label, and one that has its group's name. So the name has the headline.
        name = title if self.feat is Feat.WIN else f"{win_title()} {title}"
        for widget in (self, self.outcome, self.headline):
            widget.setAccessibleName(name)
        self.outcome.setText(win_title())
        self.headline.setText(title)
        self.detail.setText(detail)
        self.score.setText(score_text(*self._scores))
        self.score.setVisible(bool(self.score.text()))
        self.wreath.present(win, self.feat)
        self.comparison.present(rows_of(win))
        names = (
            translate("Victory", "New game"),
            translate("Victory", "Review"),
            translate("Victory", "Play again"),
            translate("Victory", "Copy"),
        )
        for button, name in zip(self.buttons, names, strict=True):
            button.setText(name)
        self._fit()

    def _fit(self) -> None:
        table, scale = self._table.view, text_scale(self.window().size())
        most = table.height() - 2 * _MARGIN
        for size, lines in (_ROOMY, *_TIGHTER):
            is_roomy = (size, lines) == _ROOMY
            width, height = self._size_at(scale * size, lines, is_roomy=is_roomy)
            if height <= (_ROOMY_SHARE * most if is_roomy else most):
                break
        policy = Qt.FocusPolicy
        self.scroll_area.setFocusPolicy(policy.TabFocus if height > most else policy.NoFocus)
        height = min(height, most)
        self.setGeometry(
            (table.width() - width) // 2, (table.height() - height) // 2, width, height
        )
        self._body.setGeometry(self.contentsRect())

    def _size_at(self, scale: float, lines: int, *, is_roomy: bool) -> tuple[int, int]:
        """Set the text to this scale, and return the width and the height that the card needs."""
        self._body.setFont(scaled_font(scale))
        for widget in (self.detail, self.comparison, self.score, *self.buttons[1:]):
            widget.setFont(scaled_font(scale))
        self.outcome.setFont(scaled_font(scale, bold=True))
        self.buttons[0].setFont(scaled_font(scale, bold=True))
        self.headline.setFont(scaled_font(scale * (1.8 if is_roomy else 1.4), bold=True))
        self.outcome.setVisible(is_roomy and self.feat is not Feat.WIN)
        line = self.detail.fontMetrics().height()
        gap = round(line * (0.9 if is_roomy else 0.4))
        side, top = gap + line // 2, gap + line // 5
        self.setContentsMargins(side, top, side, top)
        self.wreath.setFixedSize(diameter := round(line * (4.6 if is_roomy else 3)), diameter)
        for layout in (self._header, self._column, self._whole):
            layout.setSpacing(gap)
        self._steps.setSpacing(line // 3)
        in_a_row = sum(button.sizeHint().width() for button in self.buttons) + line
        width = min(max(lines * line, in_a_row + 2 * side), self._table.width() - 2 * _MARGIN)
        inner, directions = width - 2 * side, QBoxLayout.Direction
        self._steps.setDirection(
            directions.LeftToRight if in_a_row <= inner else directions.TopToBottom
        )
        for each in (*self._column.findChildren(QBoxLayout), self._column, self._quiet_row):
            each.invalidate()
        content = self._column.totalHeightForWidth(inner)
        return width, content + gap + self._steps.sizeHint().height() + 2 * top
