"""The figures on the stock: how many cards it has left, and which pass this is."""

from PySide6.QtWidgets import QGraphicsScene

from kapall_qt.game.position import Position
from kapall_qt.table.art import CardArt
from kapall_qt.table.card_sprite import LABEL_Z, ArtItem
from kapall_qt.table.layout import Box
from kapall_qt.text.wording import pass_name


class StockLabels:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._items = (ArtItem(), ArtItem())
        self.texts = ("", "")
        for item in self._items:
            item.setZValue(LABEL_Z)
            scene.addItem(item)

    def show(self, position: Position, art: CardArt, slot: Box) -> None:
        passes = pass_name(position) if position.rules.passes else ""
        self.texts = str(len(position.stock) or ""), passes
        scale = slot.width / art.width
        for item, text, down in zip(self._items, self.texts, (0.86, 0.12), strict=True):
            pixmap = art.label(text)
            size = pixmap.deviceIndependentSize() * scale
            x, y = (
                slot.centre[0] - size.width() / 2,
                slot.y + down * slot.height - size.height() / 2,
            )
            if pixmap.cacheKey() != item.pixmap().cacheKey():
                item.setPixmap(pixmap)
            item.setScale(scale)
            item.setPos(*(round(each * art.pixel_ratio) / art.pixel_ratio for each in (x, y)))

    def set_visible(self, visible: bool) -> None:
        for item in self._items:
            item.setVisible(visible)
