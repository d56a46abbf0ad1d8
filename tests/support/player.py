"""A player at the real window, acting through the mouse and key events that Qt would deliver."""

import time
from datetime import date

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QKeySequence, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox

from kapall_qt.app import Kapall
from kapall_qt.control.game_controller import Change, Event
from kapall_qt.formats.notation import format_line, parse_line
from kapall_qt.game.automatic import Automation
from kapall_qt.game.moves import (
    COLUMNS,
    FOUNDATIONS,
    STOCK,
    Draw,
    Pile,
    ToFoundation,
    Turn,
    cards_in,
)
from kapall_qt.solver.verdict import DealFacts
from kapall_qt.storage.files import find_paths
from kapall_qt.storage.instance import Holder, Instance, Launch
from kapall_qt.storage.settings import load_settings, save_settings
from kapall_qt.text.language import translate
from kapall_qt.ui.common.pages import Page
from kapall_qt.ui.messages.banners import Notice
from kapall_qt.worker.protocol import JudgeGame
from tests.support.games import FakeTime, card, winning_moves

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PAR = {1: 122, 3: 112}  # of deal 1, which takes the solver seconds
TODAY = date(2027, 3, 10)
ANTIALIASING = 8  # Qt rounds a slanting line's edge by up to so many levels under another clip.
UNHURRIED_MS = 2000  # between gestures; only the events' time stamps wait


def wait_until(condition, seconds=60):
    """Run the event loop until `condition` holds."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        QTest.qWait(2)


class Player:
    def __init__(self, folder, request=Launch(deal=1), size=(1000, 760), **settings):  # noqa: B008
        self.paths, self.time = find_paths(folder), FakeTime()
        if settings:
            stored = load_settings(self.paths.settings)
            save_settings(self.paths.settings, stored._replace(**settings))
        instance = Instance(self.paths)
        assert instance.claim() is Holder.THIS_PROCESS
        self.today, self.frame_time, self.has_quit = TODAY, FakeTime(), False
        self.app = Kapall(request, self.paths, instance, self.time, lambda: self.today)
        self.window, self.parts = self.app.window, self.app.parts
        self.controller = self.parts.controller
        self.sit_at(self.window.table)
        if size:
            self.window.resize(*size)
        self.window.show()
        wait_until(lambda: self.table.spoken is not None and QApplication.activeWindow())
        self.table.view.sharpen()

    def sit_at(self, table):
        """The main table, or a review's."""
        self.table, self.scene = table, table.scene
        self.scene.ticker.now = self.frame_time  # cards move only when told to
        self.table.view.sharpen()

    def quit(self):
        if self.has_quit:
            return
        self.has_quit = True
        for button in (LEFT, RIGHT, Qt.MouseButton.MiddleButton):
            if QApplication.mouseButtons() & button:  # or it would stay down in the next test
                QTest.mouseRelease(self.window.windowHandle(), button)
        self.app.shut_down()
        self.window.deleteLater()
        self.app.deleteLater()
        self.parts.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def session(self):
        return self.table.hand.controller.session

    @property
    def position(self):
        return self.session.position

    @property
    def line(self):
        return format_line(self.session.as_game().line)

    @property
    def history(self):
        return self.parts.records.games()

    def open_deal(self, deal):
        self.controller.open_launch(Launch(deal=deal))
        if self.session.count:  # It was the game under way.
            self.controller.restart()

    def face(self, position):
        """Put a position that no short line reaches in place of the deal."""
        self.session.start = position
        self.controller.changed.emit(Change(Event.RESUMED))

    # Time

    def frames(self, count=1):
        for _ in range(count):
            self.frame_time.seconds += 1 / 60
            self.scene.ticker.tick()

    def settle(self):
        for _ in range(100):
            self.frame_time.seconds += 0.2
            self.scene.ticker.tick()
            if self.scene.is_settled:
                return
        raise AssertionError("the cards never came to rest")

    def wait(self, seconds):
        for _ in range(seconds):
            self.time.seconds += 1
            self.controller.timekeeper.tick()

    # The mouse

    def point(self, where):
        """A card by name (the strip of it that always shows), a pile, or a point of the table."""
        if isinstance(where, str):
            box = self.scene.box_of(card(where))
            return QPoint(round(box.x + 0.12 * box.width), round(box.y + 0.07 * box.height))
        if isinstance(where, Pile):
            return QPointF(*self.scene.top_box(where).centre).toPoint()
        return where

    @property
    def felt(self):
        return QPoint(3, self.table.height() // 2)

    def _mouse(self, send, where, button, after_ms):
        window = self.table.window()
        point = self.table.mapTo(window, self.point(where))
        send(window.windowHandle(), button, Qt.KeyboardModifier.NoModifier, point, after_ms)

    def press(self, where, button=LEFT, after_ms=UNHURRIED_MS):
        self._mouse(QTest.mousePress, where, button, after_ms)

    def release(self, where, button=LEFT):
        self._mouse(QTest.mouseRelease, where, button, 1)

    def click(self, where, button=LEFT, after_ms=UNHURRIED_MS):
        point = self.point(where)
        self.press(point, button, after_ms)
        self.release(point, button)

    def double_click(self, where):
        point = self.point(where)
        self.click(point)
        self.click(point, after_ms=80)

    def move(self, where):
        window = self.table.window()
        QTest.mouseMove(window.windowHandle(), self.table.mapTo(window, self.point(where)))

    def carry(self, source, target):
        """Drag without letting go. A card is carried squarely onto a pile."""
        start, end = self.point(source), self.point(target)
        if isinstance(target, Pile):
            box = self.scene.top_box(target)
            end = QPoint(round(box.x + 0.12 * box.width), round(box.y + 0.2 * box.height))
        self.press(start)
        self.move((start + end) / 2)
        self.move(end)
        return end

    def drag(self, source, target):
        self.release(self.carry(source, target))

    def by_dragging(self, moves):
        for move in parse_line(moves) if isinstance(moves, str) else moves:
            if isinstance(move, Draw | Turn):
                self.click(target_of(move))
            elif isinstance(move, ToFoundation) and move.card.rank % 2:
                self.double_click(str(move.card))
            else:
                self.drag(str(move.card), target_of(move))

    def win(self, draw=1, *, knowing_par=True):
        setup = self.session.setup
        if knowing_par and self.parts.records.facts(setup.deal, setup.rules).par is None:
            facts = DealFacts(par=PAR[draw], coach_won=True)
            self.parts.records.add_facts(setup.deal, setup.rules, facts)
        *moves, last = winning_moves(draw)
        for move in moves:  # Showing each of them would take a second.
            self.session.play([move], Automation())
        assert self.controller.play(last)
        self.settle()

    # Keys and buttons

    def keys(self, text):
        for name in text.split():
            combination = QKeySequence(name)[0]
            window = QApplication.focusWindow()
            QTest.keyClick(window, combination.key(), combination.keyboardModifiers())
        self._await_page()

    def push(self, button):
        assert button.isVisible()
        assert button.isEnabled()
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))
        self._await_page()

    def _await_page(self):
        wait_until(lambda: self.has_quit or not self.window.pages.is_opening)

    def dialog(self, kind=QDialog):
        wait_until(lambda: isinstance(QApplication.activeModalWidget(), kind), 10)
        dialog = QApplication.activeModalWidget()
        dialog.activateWindow()  # With no window manager, none is active once its child closes.
        wait_until(dialog.isActiveWindow)
        return dialog

    def page(self, kind=Page):
        """The page that shows."""
        self.back_at_table()
        pages = self.window.pages
        wait_until(lambda: isinstance(pages.current, kind) and not pages.is_opening, 10)
        return pages.current

    def page_note(self):
        note = self.window.page_note
        return note.label.text() if note.isVisible() else None

    def choose_file(self, path):
        entry = self.dialog(QFileDialog).findChild(QLineEdit)
        entry.setText(str(path))
        QTest.keyClick(entry, Qt.Key.Key_Return)

    def back_at_table(self):
        wait_until(lambda: QApplication.activeModalWidget() is None)
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow)

    # What shows

    def banner(self, kind=Notice.ADVICE):
        banner = self.window.notices.banners.shown.get(kind)
        return banner.message.text if banner else None

    def await_advice(self):
        waiting = (None, translate("Advice", "Thinking…"))
        wait_until(lambda: self.banner() not in waiting)
        return self.banner()

    def choose(self, text, kind=Notice.ADVICE):
        buttons = self.window.notices.banners.shown[kind].buttons
        self.push(next(button for button in buttons if button.text() == text))

    def buttons(self, kind=Notice.ADVICE):
        """The words on a banner's buttons."""
        return [
            each.text() for each in self.window.notices.banners.shown[kind].buttons if each.text()
        ]

    def command(self, command):
        assert self.window.commands[command].isEnabled()
        self.window.commands[command].trigger()
        self._await_page()

    def answer(self, text):
        """Press a message box's button."""
        box = self.dialog(QMessageBox)
        self.push(next(each for each in box.buttons() if each.text().replace("&", "") == text))

    def answer_for_the_solver(self, answer):
        """Give the latest job this answer in place of its own. Judging is left unanswered."""
        job = [job for job in self.parts.work.jobs if not isinstance(job.question, JudgeGame)][-1]
        self.parts.work.cancel(job)
        job.on_answer(answer)

    def picture(self):
        return self.table.view.grab().toImage()

    def assert_scene_shows_model(self):
        self.settle()
        wait_until(lambda: self.scene.art.width == self.scene.layout.card_width)
        self.settle()  # A hint may have come meanwhile.
        self.table.end_celebration()
        places = self.scene.layout.places(self.position)
        assert len(places) == 52
        tops = {(place.x, place.y): each for each, place in places.items()}.values()
        for each, place in places.items():
            item = self.scene.cards[each]
            shown = (item.x(), item.y(), item.zValue(), item.facing, item.isVisible())
            assert shown == (place.x, place.y, place.depth, place.face_up, each in tops), (
                each,
                shown,
                place,
            )
            assert item.transform().isIdentity()
            if item.isVisible():
                art = self.scene.art.face(each) if place.face_up else self.scene.art.back
                art = self.scene.art.revealed_face(each) if place.is_revealed else art
                pixmap, last = item.pixmap(), cards_in(self.position, place.pile)[-1]
                assert pixmap.toImage() == art.copy(pixmap.rect()).toImage()
                assert pixmap.size() == art.size() or (place.pile in COLUMNS and each != last)
        marks = sum(map(len, self.table.marks.items.values()))
        assert len(self.scene.items()) == 52 + 13 + len(self.scene.stock_labels.texts) + marks
        self.assert_nothing_stale()

    def assert_nothing_stale(self):
        """The screen, painted piece by piece, equals the table painted afresh.

        Only with cards at rest or held: a turned or stretched one is sampled a little differently.
        """
        # A resize can bring another, and what one round lays out, the next paints.
        for _ in range(3):
            wait_until(lambda: not self.table.view._sharpener.isActive())
            QApplication.processEvents()
        # A hint can come at any moment, and its marks are painted in the frames after it.
        wait_until(lambda: self._staleness() <= ANTIALIASING, 5)

    def _staleness(self):
        """The most that a pixel's colour on the screen differs from a fresh painting."""
        window = self.table.window()
        area = self.table.rect().translated(self.table.mapTo(window, QPoint()))
        shown = window.screen().grabWindow(window.winId(), *area.getRect()).toImage()
        shown.convertTo(QImage.Format.Format_RGB32)
        with QPainter(shown) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
            painter.drawPixmap(0, 0, window.grab(area))
        pixels = bytes(shown.constBits())
        return max(max(pixels[channel::4]) for channel in range(3))


def target_of(move):
    if isinstance(move, Draw):
        return STOCK
    return FOUNDATIONS[move.card.suit] if isinstance(move, ToFoundation) else COLUMNS[move.column]
