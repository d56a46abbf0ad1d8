"""Keys on layouts that lack our letters or digits: the key in the same place stands in."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# Each row's letters, and the scan code of its first key.
_ROWS = {"1234567890": 2, "QWERTYUIOP": 16, "ASDFGHJKL": 30, "ZXCVBNM": 44}
_BY_SCAN_CODE = {first + i: key for row, first in _ROWS.items() for i, key in enumerate(row)}
_X11_OFFSET = 8  # Wayland's too
# macOS has no scan codes, but numbers its keys by place.
_BY_MAC_KEY = {
    code: key
    for code, key in enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM")
    if key != " "
}


def latin_key(event: QKeyEvent) -> int:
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
