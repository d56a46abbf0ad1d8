"""The keyboard plays moves, and carries a focus from pile to pile."""

import sys

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from kapall_qt.game.cards import Card
from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE, Area, Pile, cards_in
from kapall_qt.game.refusals import Refusal
from kapall_qt.table.hand import Hand
from kapall_qt.table.scene import TableScene

Key = Qt.Key
_TOP_ROW = (STOCK, WASTE, *FOUNDATIONS)
_COLUMN_KEYS = {Key.Key_1.value + pile.number: pile for pile in COLUMNS}
_ARROWS = (Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down)
_ACTING_KEYS = (Key.Key_D, Key.Key_W, Key.Key_F, Key.Key_Space, Key.Key_Return, Key.Key_Enter)

# Each row of letters is given with the scan code of its first key.
_KEY_ROWS = {"1234567890": 2, "QWERTYUIOP": 16, "ASDFGHJKL": 30, "ZXCVBNM": 44}
_BY_SCAN_CODE = {first + i: key for row, first in _KEY_ROWS.items() for i, key in enumerate(row)}
_X11_OFFSET = 8  # Wayland's too
# macOS has no scan codes, but numbers its keys by place.
_MAC_KEYS = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"
_BY_MAC_KEY = {code: key for code, key in enumerate(_MAC_KEYS) if key != " "}


class Keyboard(QObject):
    focus_changed = Signal()

    def __init__(self, scene: TableScene, hand: Hand) -> None:
        super().__init__(scene)
        self._scene, self._hand = scene, hand
        self.is_in_use = False  # the focus shows only to those who play by keys
        self.pile = STOCK
        self._cards_above = 0

    @property
    def card(self) -> Card | None:
        """Return the focused card, or None if the pile has no face-up card."""
        face_up = self._face_up_cards()
        return face_up[max(len(face_up) - 1 - self._cards_above, 0)] if face_up else None

    @staticmethod
    def handles(key: int) -> bool:
        return key in (*_ARROWS, *_ACTING_KEYS, *_COLUMN_KEYS)

    @staticmethod
    def plays_by(key: int) -> bool:
        """Whether the key names a pile, and so needs no focus on the table."""
        return key in (Key.Key_D, Key.Key_W, Key.Key_F, *_COLUMN_KEYS)

    def press(self, key: int, *, is_repeat: bool) -> None:
        hand = self._hand
        # A held key moves the focus or draws. Turning the waste over takes a press of its own.
        if is_repeat and not (key in _ARROWS or (key == Key.Key_D and hand.position.stock)):
            return
        if key in _ARROWS:
            self._step(key)
        elif key == Key.Key_D:
            hand.draw_or_turn(STOCK)
            self.focus_on(WASTE if hand.position.waste else STOCK)
        elif key == Key.Key_W:
            self.focus_on(WASTE)
            if hand.source == WASTE:
                hand.select(None)
            else:
                hand.pick_up(WASTE)
        elif key == Key.Key_F:
            self._use_foundations()
        elif key in _COLUMN_KEYS:
            self.focus_on(_COLUMN_KEYS[key])
            hand.use(self.pile)
        elif key == Key.Key_Space:
            hand.use(self.pile, self.card)
            self.focus_on(self.pile, self._cards_above if hand.card else 0)
        else:
            if not hand.draw_or_turn(self.pile):
                hand.auto_move(self.card) if self.card else hand.refuse(Refusal.NO_CARD)
            self.focus_on(self.pile)

    def focus_on(self, pile: Pile, cards_above: int = 0) -> None:
        self.is_in_use, self.pile, self._cards_above = True, pile, cards_above
        self.focus_changed.emit()

    def put_aside(self) -> None:
        if self.is_in_use:
            self.is_in_use = False
            self.focus_changed.emit()

    def _face_up_cards(self) -> tuple[Card, ...]:
        if self.pile.area is Area.COLUMN:
            return self._hand.position.columns[self.pile.number].up
        return () if self.pile == STOCK else cards_in(self._hand.position, self.pile)

    def _use_foundations(self) -> None:
        """Move the selection to its foundation, or else select each foundation in turn."""
        hand, source = self._hand, self._hand.source
        if hand.card and source and source.area is not Area.FOUNDATION:
            self.focus_on(FOUNDATIONS[cards_in(hand.position, source)[-1].suit])
            hand.put_down(self.pile, whichever_fits=True)
            return
        first = source.number + 1 if source else 0
        in_turn = FOUNDATIONS[first:] + FOUNDATIONS[:first]
        self.focus_on(next((p for p in in_turn if hand.position.foundations[p.number]), in_turn[0]))
        hand.pick_up(self.pile)

    def _step(self, key: int) -> None:
        in_column = self.pile.area is Area.COLUMN
        if not self.is_in_use:
            self.focus_on(self.pile)
        elif key in (Key.Key_Left, Key.Key_Right):
            row = sorted(COLUMNS if in_column else _TOP_ROW, key=self._left_edge)
            step = 1 if key == Key.Key_Right else -1
            self.focus_on(row[(row.index(self.pile) + step) % len(row)])
        elif key == Key.Key_Down:
            if in_column:
                self.focus_on(self.pile, max(self._cards_above - 1, 0))
            else:
                self._cross_to(COLUMNS)
        elif in_column:
            if not self._hand.card and self._cards_above + 1 < len(self._face_up_cards()):
                self.focus_on(self.pile, self._cards_above + 1)
            else:
                self._cross_to(_TOP_ROW)

    def _cross_to(self, row: tuple[Pile, ...]) -> None:
        here = self._left_edge(self.pile)
        self.focus_on(min(row, key=lambda pile: abs(self._left_edge(pile) - here)))

    def _left_edge(self, pile: Pile) -> float:
        return self._scene.layout.slot(pile).x


def latin_key(event: QKeyEvent) -> int:
    """Return the key. A character that is no Latin letter or digit goes by its QWERTY place."""
    key = event.key()
    is_character = key < Qt.Key.Key_Escape or key >= Qt.Key.Key_Dead_Grave
    if not is_character or key == Qt.Key.Key_Space or (key < 128 and chr(key).isalnum()):
        return key
    if sys.platform == "darwin":
        stand_in = _BY_MAC_KEY.get(event.nativeVirtualKey()) if event.text() else None
    else:
        offset = 0 if sys.platform == "win32" else _X11_OFFSET
        stand_in = _BY_SCAN_CODE.get(event.nativeScanCode() - offset)
    return ord(stand_in) if stand_in else key
