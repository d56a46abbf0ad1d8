"""The settings: a plain page for the game, and one for its appearance with a live preview."""

from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from kapall_qt.game.cards import CARD_BACK
from kapall_qt.game.position import PASS_LIMITS
from kapall_qt.game.scoring import Scoring
from kapall_qt.game.session import DealKind
from kapall_qt.storage.files import reason_of
from kapall_qt.storage.settings import OWN, Settings, installed_backs, installed_faces
from kapall_qt.table.art import clear_pixmap, small_card, smooth_painter
from kapall_qt.table.look import FELTS, felt_pixmap, look_of
from kapall_qt.table.pictures import stored_picture, stored_pictures
from kapall_qt.table.spoken import announce
from kapall_qt.table.view import TableView, sample_position
from kapall_qt.text.language import language_names, translate
from kapall_qt.text.storage import reason_text
from kapall_qt.ui.common.dialogs import ok_and_cancel, scrolling
from kapall_qt.ui.common.labels import plain_label
from kapall_qt.ui.common.panels import Tabs
from kapall_qt.ui.common.theme import changes_look, check_box_palette, palette_for
from kapall_qt.ui.settings.crop import ask_for_picture, picture_title
from kapall_qt.ui.settings.thumbnails import Art, Render, Thumbnails

_THUMBNAIL_SIZES = {"back": QSize(64, 90), "felt": QSize(64, 48)}


class SettingsDialog(QDialog):
    def __init__(self, parent: QWidget, settings: Settings, pictures: Path) -> None:
        super().__init__(parent)
        self._pictures = pictures
        self._added: set[str] = set()  # the pictures that this dialog has put in the folder
        self._removed: set[str] = set()
        self.setWindowTitle(translate("Settings", "Settings"))
        self._original = self.draft = settings
        self.fields: dict[str, QWidget] = {}
        self.thumbnails: dict[str, Thumbnails] = {}
        self.problem = plain_label(wrap=True)
        self.problem.hide()
        self.preview = TableView(None, sample_position(), look_of(settings, pictures))
        self.preview.setAccessibleName(translate("Settings", "Preview"))
        self._note = plain_label(wrap=True, quiet=True)
        game, appearance = self._game_page(), self._appearance_page()
        self.tabs = Tabs()
        self.tabs.addTab(scrolling(game), translate("Settings", "&Game"))
        self.tabs.addTab(self._beside_preview(appearance), translate("Settings", "&Appearance"))
        column = QVBoxLayout(self)
        column.addWidget(self.tabs)
        column.addWidget(self.problem)
        column.addWidget(ok_and_cancel(self))
        self._offer_art()
        self._change()
        self.fields["draw"].setFocus()
        line = self.fontMetrics().height()
        width = max(game.sizeHint().width(), 2 * appearance.sizeHint().width())
        height = max(game.sizeHint().height(), min(appearance.sizeHint().height(), 38 * line))
        self.resize(width + 4 * line, height + 8 * line)

    @property
    def changes(self) -> dict[str, Any]:
        """Only the player's changes are listed, so a launch's own settings are not stored."""
        before = self._original._asdict()
        return {
            name: value for name, value in self.draft._asdict().items() if value != before[name]
        }

    def accept(self) -> None:
        """Delete the pictures that the player has removed. A failure leaves the dialog open."""
        try:
            while self._removed:
                (self._pictures / self._removed.pop()).unlink(missing_ok=True)
        except OSError as error:
            text = translate("Picture", "Cannot remove the picture: {cause}.")
            self._tell(text.format(cause=reason_text(reason_of(error))))
            self._offer_art()
        else:
            super().accept()

    def reject(self) -> None:
        for name in self._added:
            with suppress(OSError):
                (self._pictures / name).unlink()
        super().reject()

    def changeEvent(self, event: QEvent) -> None:
        if changes_look(event):
            self._light_switches()

    def _game_page(self) -> QWidget:
        page, form = _form()
        draws = {n: translate("Rules", "Draw {draw}").format(draw=n) for n in (1, 3)}
        form.addRow(translate("Settings", "&Draw:"), self._choice("draw", draws))
        passes = {n: str(n or translate("Settings", "Unlimited")) for n in PASS_LIMITS}
        form.addRow(translate("Settings", "&Passes:"), self._choice("passes", passes))
        scorings = {
            "none": translate("Settings", "None"),
            "standard": translate("Settings", "Standard"),
            "timed": translate("Settings", "Standard, timed"),
            "vegas": translate("Settings", "Vegas"),
        }
        form.addRow(translate("Settings", "&Scoring:"), self._choice("scoring", scorings))
        deals = {
            "random": translate("Settings", "Random"),
            "winnable": translate("Settings", "Winnable"),
            "easy": translate("Settings", "Winnable, easy"),
            "medium": translate("Settings", "Winnable, medium"),
            "hard": translate("Settings", "Winnable, hard"),
        }
        form.addRow(translate("Settings", "D&eals:"), self._choice("deals", deals))
        names = {"system": translate("Settings", "As the system")} | language_names()
        form.addRow(translate("Settings", "&Language:"), self._choice("language", names))
        for name, text in (
            ("auto_turn", translate("Settings", "&Turn face-down cards automatically")),
            ("auto_safe", translate("Settings", "Send safe cards &up automatically")),
            ("one_click", translate("Settings", "One &click plays a card to its best place")),
            ("show_clock", translate("Settings", "Show the cloc&k")),
            ("show_odds", translate("Settings", "Show the chance of &winning")),
            ("nudge", translate("Settings", "Tell me when I overlook a wa&y on")),
            ("sound", translate("Settings", "Sou&nd")),
        ):
            form.addRow(self._switch(name, text))
        form.addRow(self._note)
        return page

    def _appearance_page(self) -> QWidget:
        page, form = _form()
        faces = {face: _art_names().get(face, face) for face in installed_faces()}
        themes = {
            "system": translate("Settings", "As the system"),
            "light": translate("Settings", "Light"),
            "dark": translate("Settings", "Dark"),
        }
        speeds = {
            "off": translate("Settings", "Off"),
            "slow": translate("Settings", "Slow"),
            "normal": translate("Settings", "Normal"),
            "fast": translate("Settings", "Fast"),
        }
        form.addRow(self._thumbnails("back", translate("Settings", "&Back:"), self._render_back))
        form.addRow(self._thumbnails("felt", translate("Settings", "F&elt:"), self._render_felt))
        form.addRow(translate("Settings", "&Faces:"), self._choice("face", faces))
        form.addRow(translate("Settings", "&Window:"), self._choice("theme", themes))
        form.addRow(translate("Settings", "&Motion:"), self._choice("speed", speeds))
        form.addRow(self._switch("four_colours", translate("Settings", "Four &colours")))
        form.addRow(self._switch("left_handed", translate("Settings", "Left-&handed")))
        return page

    def _beside_preview(self, page: QWidget) -> QWidget:
        """The preview stays in view while the page scrolls."""
        holder, area = QWidget(), scrolling(page)
        bar = area.verticalScrollBar().sizeHint().width()
        area.setMinimumWidth(page.minimumSizeHint().width() + bar)
        self.preview.setMinimumSize(100, 80)
        self.preview.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        row = QHBoxLayout(holder)
        row.setContentsMargins(0, 6, 0, 0)
        row.addWidget(area, 1)
        row.addWidget(self.preview, 1)
        return holder

    def _choice(self, name: str, options: dict[Any, str]) -> QComboBox:
        box, values = QComboBox(), list(options)
        box.addItems(list(options.values()))
        value = getattr(self.draft, name)
        box.setCurrentIndex(values.index(value if value in values else getattr(Settings(), name)))
        box.currentIndexChanged.connect(lambda index: self._change(**{name: values[index]}))
        self.fields[name] = box
        return box

    def _thumbnails(self, name: str, title: str, render: Render) -> Thumbnails:
        group = self.thumbnails[name] = Thumbnails(title, _THUMBNAIL_SIZES[name], render)
        group.add_button.setText(picture_title(name))
        group.add_button.setToolTip(picture_title(name))
        group.add_button.clicked.connect(lambda: self._ask_for_picture(name))
        group.chosen.connect(lambda art: self._choose_art(name, art))
        group.removed.connect(lambda art: self._remove_picture(name, art.picture))
        return group

    def _render_back(self, art: Art, size: QSize, ratio: float) -> QPixmap:
        deck = look_of(Settings(back=art.name, back_picture=art.picture), self._pictures).deck
        return small_card(CARD_BACK, deck, size.width(), size.height(), ratio)

    def _render_felt(self, art: Art, size: QSize, ratio: float) -> QPixmap:
        look = look_of(Settings(felt=art.name, felt_picture=art.picture), self._pictures)
        pixmap = clear_pixmap(round(size.width() * ratio), round(size.height() * ratio))
        with smooth_painter(pixmap) as painter:
            painter.setBrush(
                felt_pixmap(look.felt, pixmap.width(), pixmap.height(), look.felt_picture)
            )
            painter.drawRoundedRect(pixmap.rect(), 5 * ratio, 5 * ratio)
        pixmap.setDevicePixelRatio(ratio)
        return pixmap

    def _offer_art(self) -> None:
        """A picture in use is offered whatever its shape and its name."""
        names, own = _art_names(), translate("Settings", "Your picture {number}")
        for name, ours in (("back", installed_backs()), ("felt", list(FELTS))):
            files = stored_pictures(self._pictures, tall=name == "back")
            in_use = _art_in(self._original, name).picture
            if in_use not in files and stored_picture(self._pictures, in_use):
                files.append(in_use)
            kept = (file for file in files if file not in self._removed)
            offered = {Art(each): names.get(each, each) for each in ours}
            offered |= {Art(OWN, file): own.format(number=n) for n, file in enumerate(kept, 1)}
            art = _art_in(self.draft, name)
            self.thumbnails[name].offer(
                offered, art if art in offered else _art_in(Settings(), name)
            )
        buttons = (button for group in self.thumbnails.values() for button in group.buttons)
        fields = list(self.fields.values())
        before = fields[fields.index(self.fields["face"]) - 1]
        for first, second in pairwise((before, *buttons)):
            self.setTabOrder(first, second)

    def _choose_art(self, name: str, art: Art) -> None:
        picture = art.picture or getattr(self._original, f"{name}_picture")
        self._change(
            **{name: art.name, f"{name}_picture": "" if picture in self._removed else picture}
        )

    def _ask_for_picture(self, name: str) -> None:
        def adopt(file_name: str, is_new: bool) -> None:
            if is_new:
                self._added.add(file_name)
            self._removed.discard(file_name)
            self._choose_art(name, Art(OWN, file_name))
            self._offer_art()
            self.thumbnails[name].focus_on_choice()

        self.problem.hide()
        ask_for_picture(self, name, self._pictures, adopt, self._tell)

    def _remove_picture(self, name: str, file_name: str) -> None:
        """The choice returns to what it was when the dialog opened, if that is still there."""
        self._removed.add(file_name)
        before = _art_in(self._original, name)
        self._choose_art(
            name, _art_in(Settings(), name) if before.picture in self._removed else before
        )
        self._offer_art()
        self.thumbnails[name].focus_on_choice()
        self._tell(translate("Settings", "Removed pictures are deleted when you press OK."))

    def _tell(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.show()
        announce(self, text)

    def _switch(self, name: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(getattr(self.draft, name))
        box.toggled.connect(lambda checked: self._change(**{name: checked}))
        self.fields[name] = box
        return box

    def _change(self, **values: Any) -> None:
        self.draft = draft = self.draft._replace(**values)
        self.preview.set_look(look_of(draft, self._pictures))
        if "theme" in values:
            self.setPalette(palette_for(draft.theme))
        self._light_switches()
        if "speed" in values:
            self.preview.table.deal(sample_position())
        is_vegas, is_limited = draft.scoring == Scoring.VEGAS, draft.rules.passes is not None
        self._show_in_force("passes", PASS_LIMITS.index(draft.rules.passes), is_free=not is_vegas)
        kind = DealKind.RANDOM if is_limited else DealKind(draft.deals)
        self._show_in_force("deals", list(DealKind).index(kind), is_free=not is_limited)
        notes = [
            translate("Settings", "Vegas has one pass in draw 1 and three in draw 3.") * is_vegas,
            translate("Settings", "With limited passes, deals are random.") * is_limited,
        ]
        self._note.setText(" ".join(notes).strip())

    def _light_switches(self) -> None:
        for switch in self.findChildren(QCheckBox):
            switch.setPalette(check_box_palette(self))

    def _show_in_force(self, name: str, index: int, *, is_free: bool) -> None:
        """Another setting may overrule this one, which is kept for when it no longer does."""
        box = self.fields[name]
        box.setEnabled(is_free)
        if isinstance(box, QComboBox):
            with QSignalBlocker(box):
                box.setCurrentIndex(index)


def _form() -> tuple[QWidget, QFormLayout]:
    form = QFormLayout(page := QWidget())
    form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    return page, form


def _art_in(settings: Settings, name: str) -> Art:
    """Return the settings' "back" or their "felt"."""
    value = getattr(settings, name)
    return Art(value, Path(getattr(settings, f"{name}_picture")).name if value == OWN else "")


def _art_names() -> dict[str, str]:
    return {
        "classic": translate("Settings", "Classic"),
        "large": translate("Settings", "Large print"),
        "rose": translate("Settings", "Eight-petal rose"),
        "knot": translate("Settings", "Knotwork"),
        "aurora": translate("Settings", "Northern lights"),
        "wool": translate("Settings", "Wool"),
        "moss": translate("Settings", "Moss"),
        "ocean": translate("Settings", "Ocean"),
        "heather": translate("Settings", "Heather"),
        "basalt": translate("Settings", "Basalt"),
    }
