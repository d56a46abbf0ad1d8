"""Seeing and handling a built Kapall's window from outside."""

import subprocess
import time

from PySide6.QtGui import QImage

from kapall_qt.table.layout import Layout
from tests.support.desktop import Desktop, wait_for


class Screen(Desktop):
    def title(self):
        return self.xdotool("getwindowfocus", "getwindowname")

    def await_title(self, title):
        wait_for(lambda: title in self.title())

    def picture(self):
        command = ["import", "-silent", "-window", self.xdotool("getwindowfocus"), "ppm:-"]
        return QImage.fromData(subprocess.check_output(command, env=self.env))

    def table(self):
        """The table's top edge and its picture, found by the green down the window's left edge."""

        def find():
            image = self.picture()
            edge = [image.pixelColor(1, y) for y in range(image.height())]
            green = [y for y, colour in enumerate(edge) if colour.green() > colour.red() + 20]
            return green and (green[0], image.copy(0, green[0], image.width(), len(green)))

        return wait_for(find)

    def table_at_rest(self):
        def unchanged():
            before = self.table()
            time.sleep(1)
            return self.table() == before and before

        return wait_for(unchanged)

    def paper_share(self):
        """How much of the table is the white of the cards."""
        return self._share(lambda red, green, blue: blue > 230)

    def pointing_at(self, find_box):
        """xdotool's words for going to the middle of the box that `find_box` picks in a layout."""
        top, image = self.table_at_rest()
        x, y = find_box(Layout(image.width(), image.height())).centre
        return "mousemove", "--window", self.xdotool("getwindowfocus"), round(x), round(y) + top

    def take_hint(self):
        """A hint is stored nowhere: it only shows, in gold."""
        self.table_at_rest()
        before = self._share(_is_gold)
        self.xdotool("key", "h")
        wait_for(lambda: self._share(_is_gold) > before + 0.001)

    def _share(self, is_wanted):
        image = self.table()[1].convertToFormat(QImage.Format.Format_RGBX8888)
        pixels = bytes(image.constBits())
        reds, greens, blues = (pixels[channel :: 4 * 7] for channel in range(3))
        return sum(map(is_wanted, reds, greens, blues)) / len(reds)


def _is_gold(red, green, blue):
    return red > 230 and 160 < green < 225 and blue < 110
