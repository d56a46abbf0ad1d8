"""A player at the real window, acting through the mouse and key events that Qt would deliver."""

import time

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from kapall_qt.app import Kapall
from kapall_qt.control.controller import Change, Event
from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, STOCK, Draw, Pile, ToFoundation, Turn
from kapall_qt.game.notation import format_line, parse_line
from kapall_qt.storage.instance import Instance, Launch
from kapall_qt.storage.paths import find_paths
from kapall_qt.storage.settings import load_settings, save_settings
from kapall_qt.ui.messages.banners import Slot
from tests.support.games import FakeTime, card, winning_moves

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def wait_until(condition, seconds=60):
    """Run the event loop until `condition` holds."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        QTest.qWait(2)


class Player:
    def __init__(self, folder, request=Launch(deal=1), **settings):  # noqa: B008
        self.paths, self.time = find_paths(folder), FakeTime()
        if settings:
            stored = load_settings(self.paths.settings)
            save_settings(self.paths.settings, stored._replace(**settings))
        instance = Instance(self.paths)
        assert instance.claim()
        self.app = Kapall(request, self.paths, instance, self.time)
        self.window, self.controller = self.app.window, self.app.controller
        self.table = self.window.table
        self.scene = self.table.scene
        self.scene.ticker.now = self.frame_time = FakeTime()  # cards move only when told to
        self.window.resize(1000, 760)
        self.window.show()
        wait_until(lambda: self.table.spoken is not None and self.window.isActiveWindow())

    def quit(self):
        self.app.shut_down()
        self.window.deleteLater()
        self.app.deleteLater()
        self.controller.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def session(self):
        return self.controller.session

    @property
    def position(self):
        return self.controller.position

    @property
    def line(self):
        return format_line(self.session.game_file().line)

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

    def _mouse(self, send, where, button):
        point = self.table.mapTo(self.window, self.point(where))
        send(self.window.windowHandle(), button, Qt.KeyboardModifier.NoModifier, point)

    def press(self, where, button=LEFT):
        self._mouse(QTest.mousePress, where, button)

    def release(self, where, button=LEFT):
        self._mouse(QTest.mouseRelease, where, button)

    def click(self, where, button=LEFT):
        self._mouse(QTest.mouseClick, where, button)

    def double_click(self, where):
        self._mouse(QTest.mouseDClick, where, LEFT)

    def move(self, where):
        QTest.mouseMove(
            self.window.windowHandle(), self.table.mapTo(self.window, self.point(where))
        )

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

    def win(self, draw=1):
        for move in winning_moves(draw):
            assert self.controller.play(move)
        self.settle()

    # Keys and buttons

    def keys(self, text):
        for name in text.split():
            combination = QKeySequence(name)[0]
            window = QApplication.focusWindow()
            QTest.keyClick(window, combination.key(), combination.keyboardModifiers())

    def push(self, button):
        assert button.isVisible()
        assert button.isEnabled()
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))

    def dialog(self, kind=QDialog):
        dialog = QApplication.activeModalWidget()
        assert isinstance(dialog, kind)
        wait_until(dialog.isActiveWindow)
        return dialog

    def back_at_table(self):
        wait_until(lambda: QApplication.activeModalWidget() is None)
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow)

    # What shows

    def banner(self, slot=Slot.ADVICE):
        banner = self.window.notices.banners.shown.get(slot)
        return banner.message.text if banner else None

    def await_advice(self):
        waiting = (None, "Thinking…", "Hugsa…")
        wait_until(lambda: self.banner() not in waiting)
        return self.banner()

    def choose(self, text, slot=Slot.ADVICE):
        buttons = self.window.notices.banners.shown[slot].buttons
        self.push(next(button for button in buttons if button.text() == text))

    def picture(self):
        return self.table.view.grab().toImage()

    def assert_scene_shows_model(self):
        self.settle()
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
                assert item.pixmap().cacheKey() == art.cacheKey()
        marks = sum(map(len, self.table.marks.items.values()))
        assert len(self.scene.items()) == 52 + 13 + marks
        self.assert_nothing_stale()

    def assert_nothing_stale(self):
        """The screen, painted piece by piece, equals the table painted afresh.

        Only with cards at rest or held: a turned or stretched one is sampled a little differently.
        """
        wait_until(lambda: not self.table.view._sharpener.isActive())
        QApplication.processEvents()
        area = self.table.geometry()
        shown = self.window.screen().grabWindow(self.window.winId(), *area.getRect()).toImage()
        assert shown == self.window.grab(area).toImage().convertToFormat(shown.format())


def target_of(move):
    if isinstance(move, Draw):
        return STOCK
    return FOUNDATIONS[move.card.suit] if isinstance(move, ToFoundation) else COLUMNS[move.column]
