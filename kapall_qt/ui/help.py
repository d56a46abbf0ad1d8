"""The rules, the keys and the page about Kapall."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QRectF, Qt, QUrl, qVersion
from PySide6.QtGui import (
    QAction,
    QColor,
    QFontMetrics,
    QKeySequence,
    QPainter,
    QPixmap,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
    QTextOption,
)
from PySide6.QtWidgets import QTextBrowser, QVBoxLayout, QWidget

from kapall_qt import __version__
from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from kapall_qt.installation import RESOURCES
from kapall_qt.table.layout import Layout
from kapall_qt.table.look import Look, felt_pixmap
from kapall_qt.table.scene import TableScene
from kapall_qt.table.view import sample_position
from kapall_qt.text.language import SOURCE_LANGUAGE, translate
from kapall_qt.text.wording import pile_name
from kapall_qt.ui.common.dialogs import ToolWindow
from kapall_qt.ui.common.labels import scaled_font
from kapall_qt.ui.common.theme import application_icon

_KEY_WIDTH = 150  # at least
_PICTURE_WIDTH, _PICTURE_HEIGHT, _CAPTION = 480, 270, 24  # for the smallest window


class HelpPage(ToolWindow):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.browser = QTextBrowser()
        self.browser.setAccessibleName(title)
        # A caret, which a screen reader follows line by line.
        flags = Qt.TextInteractionFlag
        self.browser.setTextInteractionFlags(
            flags.TextSelectableByMouse | flags.TextSelectableByKeyboard
        )
        self.browser.document().setDocumentMargin(16)
        column = QVBoxLayout(self)
        column.addWidget(self.browser)
        column.addWidget(self.close_button())
        self.resize(630, 720)


def rules_page(parent: QWidget, look: Look) -> HelpPage:
    page = HelpPage(parent, translate("Help", "Rules"))
    texts = (
        RESOURCES / "translations" / f"rules_{c}.md" for c in (look.deck.language, SOURCE_LANGUAGE)
    )
    page.browser.setMarkdown(next(filter(Path.exists, texts)).read_text(encoding="utf-8"))
    image = QTextDocument.ResourceType.ImageResource
    page.browser.document().addResource(image, QUrl("piles"), _piles_picture(page, look))
    return page


def keys_page(parent: QWidget, actions: Iterable[QAction]) -> HelpPage:
    page = HelpPage(parent, translate("Help", "Keys and mouse"))
    commands = [(_keys_of(action), action.iconText()) for action in actions if action.shortcuts()]
    sections = (
        (translate("Help", "Keys on the table"), _table_keys()),
        (translate("Help", "Mouse"), _gestures()),
        (translate("Help", "Commands"), commands),
        (translate("Help", "In a review"), _review_keys()),
    )
    cursor = QTextCursor(page.browser.document())
    for title, rows in sections:
        _add_section(cursor, title, rows)
    page.browser.moveCursor(QTextCursor.MoveOperation.Start)
    return page


def about_page(parent: QWidget, data_folder: Path) -> HelpPage:
    page = HelpPage(parent, translate("Help", "About Kapall"))
    paragraphs = (
        translate("Help", "Klondike solitaire, with no ads, no account and no network."),
        translate("Help", "Your games are kept in {folder}.").format(folder=data_folder),
        translate(
            "Help",
            "The translations were written by a language model, and no native speaker has "
            "reviewed them. To correct one, open an issue where you got Kapall, with the words "
            "as they are and as they should be.",
        ),
        translate("Help", "Built with Qt {qt} and PySide6, under the LGPL.").format(qt=qVersion()),
    )
    cursor, large = QTextCursor(page.browser.document()), QTextCharFormat()
    large.setFont(scaled_font(1.6, bold=True))
    icon = QTextImageFormat()
    icon.setName("icon")
    icon.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
    image = QTextDocument.ResourceType.ImageResource
    page.browser.document().addResource(image, QUrl("icon"), application_icon().pixmap(64))
    cursor.insertImage(icon)
    cursor.insertText(f"  Kapall {__version__}", large)
    cursor.insertText("".join(f"\n\n{each}" for each in paragraphs), QTextCharFormat())
    page.browser.moveCursor(QTextCursor.MoveOperation.Start)
    page.resize(520, 440)
    return page


def _keys_of(action: QAction) -> str:
    """Return the first, and any other that is a single letter or F2."""
    names = [_key_names(key) for key in action.shortcuts()]
    return ", ".join(names[:1] + [name for name in names[1:] if len(name) <= 2])


def _key_names(keys: str | QKeySequence) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def _table_keys() -> list[tuple[str, str]]:
    return [
        ("D", translate("Help", "Draw from the stock")),
        ("W, 1–7, F", translate("Help", "Pick up from the waste, a column or a foundation")),
        ("1–7, F", translate("Help", "Put down there: W 3, 5 F and 2 6 are each one move")),
        ("1–7", translate("Help", "Turn a face-down top card")),
        ("F F", translate("Help", "Step to the next foundation’s card")),
        (translate("Help", "Arrows"), translate("Help", "Move the focus")),
        (translate("Help", "Space"), translate("Help", "Pick up or put down")),
        (_key_names("Enter"), translate("Help", "Play as a double-click would")),
        (_key_names("Esc"), translate("Help", "Put back, close a message, or leave full screen")),
        (_key_names("Tab"), translate("Help", "Go to the buttons of a message")),
    ]


def _review_keys() -> list[tuple[str, str]]:
    return [
        (translate("Help", "Arrows"), translate("Help", "The move before or after")),
        (translate("Help", "Wheel"), translate("Help", "The move before or after")),
        (_key_names("Home, End"), translate("Help", "The deal, or the last move")),
        (_key_names("PgUp, PgDown"), translate("Help", "The key moment before or after")),
        (translate("Help", "Space"), translate("Help", "Play the moves, or pause")),
        ("B", translate("Help", "At a mistake, be shown the better line")),
    ]


def _gestures() -> list[tuple[str, str]]:
    return [
        (translate("Help", "Drag"), translate("Help", "Move a card or a run")),
        (translate("Help", "Click, click"), translate("Help", "Pick a card up, then put it down")),
        (
            translate("Help", "Double-click"),
            translate("Help", "Send a card up, or else to its best column"),
        ),
        (translate("Help", "Right-click the felt"), translate("Help", "Send up all safe cards")),
        (translate("Help", "Hold the right button"), translate("Help", "See a covered card whole")),
    ]


def _add_section(cursor: QTextCursor, title: str, rows: list[tuple[str, str]]) -> None:
    """Add the rows as lines, since the arrows would read only one column of a table."""
    heading, line = QTextBlockFormat(), QTextBlockFormat()
    large, bold = QTextCharFormat(), QTextCharFormat()
    large.setFont(scaled_font(1.2, bold=True))
    bold.setFont(scaled_font(1, bold=True))
    metrics = QFontMetrics(bold.font())
    heading.setHeadingLevel(3)
    heading.setTopMargin(metrics.height())
    heading.setBottomMargin(metrics.height() / 2)
    indent = max(_KEY_WIDTH, *(metrics.horizontalAdvance(f"{key}MM") for key, _ in rows))
    line.setBottomMargin(3)
    line.setLeftMargin(indent)
    line.setTextIndent(-indent)
    line.setTabPositions([QTextOption.Tab(indent, QTextOption.TabType.LeftTab)])
    if not cursor.atStart():
        cursor.insertBlock()
    cursor.setBlockFormat(heading)
    cursor.insertText(title, large)
    for key, what in rows:
        cursor.insertBlock(line)
        cursor.insertText(key, bold)
        cursor.insertText(f"\t{what}", QTextCharFormat())


def _piles_picture(page: QWidget, look: Look) -> QPixmap:
    ratio, height = page.devicePixelRatioF(), _PICTURE_HEIGHT + _CAPTION
    size = (_PICTURE_WIDTH, _PICTURE_HEIGHT, ratio)
    layout = Layout(*size, look.index_size, look.left_handed, has_strip=False)
    scene = TableScene(page, sample_position(), look)
    scene.arrange(layout, look, sharp=True)
    picture = felt_pixmap(look.felt, round(_PICTURE_WIDTH * ratio), round(height * ratio))
    picture.setDevicePixelRatio(ratio)
    foot = height - _CAPTION - 4
    stock, waste, first, last, middle = (
        layout.slot(pile).centre[0]
        for pile in (STOCK, WASTE, FOUNDATIONS[0], FOUNDATIONS[-1], COLUMNS[3])
    )
    pitch = abs(waste - stock)
    captions = (  # with the middle, the width and the top of each one's room
        (pile_name(STOCK), stock, pitch, 4),
        (pile_name(WASTE), waste + 0.3 * (waste - stock), 1.4 * pitch, 4),
        (translate("Help", "Foundations"), (first + last) / 2, 4 * pitch, 4),
        (translate("Help", "Tableau: columns 1 to 7"), middle, 7 * pitch, foot),
    )
    metrics = QFontMetrics(scaled_font(1, bold=True))
    scale = min(1, *(width / metrics.horizontalAdvance(text) for text, _, width, _ in captions))
    with QPainter(picture) as painter:
        scene.render(painter, scene.sceneRect().translated(0, _CAPTION))
        painter.setFont(scaled_font(scale, bold=True))
        painter.setPen(QColor("white"))
        for text, centre, width, top in captions:
            room = QRectF(centre - width, top, 2 * width, _CAPTION)
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter, text)
    scene.deleteLater()
    return picture
