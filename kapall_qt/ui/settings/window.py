"""The settings: a plain page for the game, and one for its appearance with a live preview."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QLocale, QSignalBlocker, QSize
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from kapall_qt.game.position import PASS_LIMITS
from kapall_qt.game.scoring import Scoring
from kapall_qt.game.session import DealKind
from kapall_qt.installation import languages
from kapall_qt.storage.settings import OWN, Settings, installed_backs, installed_faces
from kapall_qt.table.look import look_of
from kapall_qt.table.pictures import stored_picture
from kapall_qt.table.spoken import announce
from kapall_qt.table.view import TableView, sample_position
from kapall_qt.text.language import SOURCE_LANGUAGE, translate
from kapall_qt.ui.common.dialogs import ok_and_cancel, scrolling
from kapall_qt.ui.common.labels import plain_label
from kapall_qt.ui.common.panels import Tabs
from kapall_qt.ui.common.theme import changes_look, check_box_palette, palette_for
from kapall_qt.ui.settings.crop import ask_for_picture, picture_title


class SettingsDialog(QDialog):
    def __init__(self, parent: QWidget, settings: Settings, pictures: Path) -> None:
        super().__init__(parent)
        self._pictures = pictures
        self._added: set[str] = set()  # the pictures that this dialog has put in the folder
        self.setWindowTitle(translate("Settings", "Settings"))
        self._original = self.draft = settings
        self.fields: dict[str, QWidget] = {}
        self.picture_buttons: dict[str, QPushButton] = {}
        self.problem = plain_label(wrap=True)
        self.problem.hide()
        self.preview = TableView(None, sample_position(), look_of(settings, pictures))
        self.preview.setMinimumSize(340, 230)
        self.preview.setAccessibleName(translate("Settings", "Preview"))
        self._note = plain_label(wrap=True, quiet=True)
        game, appearance = self._game_page(), self._appearance_page()
        self.tabs = Tabs()
        self.tabs.addTab(scrolling(game), translate("Settings", "&Game"))
        self.tabs.addTab(scrolling(appearance), translate("Settings", "&Appearance"))
        column = QVBoxLayout(self)
        column.addWidget(self.tabs)
        column.addWidget(self.problem)
        column.addWidget(ok_and_cancel(self))
        self._change()
        self.fields["draw"].setFocus()
        line = self.fontMetrics().height()
        pages = game.sizeHint().expandedTo(appearance.sizeHint())
        self.resize(pages + QSize(3 * line, 8 * line))

    @property
    def changes(self) -> dict[str, Any]:
        """Only the player's changes are listed, so a launch's own settings are not stored."""
        before = self._original._asdict()
        return {
            name: value for name, value in self.draft._asdict().items() if value != before[name]
        }

    def done(self, result: int) -> None:
        kept = self.draft if result == QDialog.DialogCode.Accepted else self._original
        for name in self._added - {kept.back_picture, kept.felt_picture}:
            with suppress(OSError):
                (self._pictures / name).unlink()
        super().done(result)

    def changeEvent(self, event: QEvent) -> None:
        if changes_look(event):
            self._light_switches()

    def _game_page(self) -> QWidget:
        page = QWidget()
        form = QFormLayout(page)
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
        tongues = {"system": translate("Settings", "As the system")} | _language_names()
        form.addRow(translate("Settings", "&Language:"), self._choice("language", tongues))
        for name, text in (
            ("auto_turn", translate("Settings", "&Turn face-down cards automatically")),
            ("auto_safe", translate("Settings", "Send safe cards &up automatically")),
            ("one_click", translate("Settings", "One &click plays a card to its best place")),
            ("show_clock", translate("Settings", "Show the cloc&k")),
            ("show_odds", translate("Settings", "Show the chance of &winning")),
            ("nudge", translate("Settings", "Tell me when I overlook a wa&y on")),
            ("sound", translate("Settings", "Sou&nd")),
        ):
            form.addRow("", self._switch(name, text))
        form.addRow(self._note)
        return page

    def _appearance_page(self) -> QWidget:
        page, form = QWidget(), QFormLayout()
        names = {
            "classic": translate("Settings", "Classic"),
            "large": translate("Settings", "Large print"),
            "rose": translate("Settings", "Eight-petal rose"),
            "knot": translate("Settings", "Knotwork"),
            "aurora": translate("Settings", "Northern lights"),
            "wool": translate("Settings", "Wool"),
        }
        faces = {face: names.get(face, face) for face in installed_faces()}
        backs = {back: names.get(back, back) for back in installed_backs()}
        felts = {
            "moss": translate("Settings", "Moss"),
            "ocean": translate("Settings", "Ocean"),
            "heather": translate("Settings", "Heather"),
            "basalt": translate("Settings", "Basalt"),
        }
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
        form.addRow(translate("Settings", "&Faces:"), self._choice("face", faces))
        for text, name, options in (
            (translate("Settings", "&Back:"), "back", backs),
            (translate("Settings", "F&elt:"), "felt", felts),
        ):
            label = QLabel(text)
            form.addRow(label, self._with_picture(name, options))
            label.setBuddy(self.fields[name])
        form.addRow(translate("Settings", "&Window:"), self._choice("theme", themes))
        form.addRow(translate("Settings", "&Motion:"), self._choice("speed", speeds))
        form.addRow("", self._switch("four_colours", translate("Settings", "Four &colours")))
        form.addRow("", self._switch("left_handed", translate("Settings", "Left-&handed")))
        row = QHBoxLayout(page)
        row.addLayout(form)
        row.addWidget(self.preview, 1)
        return page

    def _choice(self, name: str, options: dict[Any, str]) -> QComboBox:
        box, values = QComboBox(), list(options)
        box.addItems(list(options.values()))
        value = getattr(self.draft, name)
        box.setCurrentIndex(values.index(value if value in values else getattr(Settings(), name)))
        box.currentIndexChanged.connect(lambda index: self._change(**{name: values[index]}))
        self.fields[name] = box
        return box

    def _with_picture(self, name: str, options: dict[Any, str]) -> QWidget:
        """The player's own picture is among the choices once there is one."""
        box = self._choice(name, options | {OWN: translate("Settings", "Your picture")})
        if not stored_picture(self._pictures, getattr(self.draft, f"{name}_picture")):
            with QSignalBlocker(box):
                if box.currentIndex() == len(options):
                    box.setCurrentIndex(list(options).index(getattr(Settings(), name)))
                box.removeItem(len(options))
        button = self.picture_buttons[name] = QPushButton(translate("Settings", "Picture…"))
        button.setAutoDefault(False)
        button.setAccessibleName(picture_title(name))
        button.clicked.connect(lambda: self._ask_for_picture(name, box, len(options)))
        holder = QWidget()
        row = QHBoxLayout(holder)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(box, 1)
        row.addWidget(button)
        return holder

    def _ask_for_picture(self, name: str, box: QComboBox, own_index: int) -> None:
        def adopt(file_name: str, is_new: bool) -> None:
            if is_new:
                self._added.add(file_name)
            if box.count() == own_index:
                box.addItem(translate("Settings", "Your picture"))
            box.setCurrentIndex(own_index)
            self._change(**{name: OWN, f"{name}_picture": file_name})

        self.problem.hide()
        ask_for_picture(self, name, self._pictures, adopt, self._tell)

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


def _language_names() -> dict[str, str]:
    """Name each in its own words, so that it can be found from any other."""
    names = {code: QLocale(code).nativeLanguageName() for code in languages()}
    del names[SOURCE_LANGUAGE]  # Qt would call it American English
    return names | {SOURCE_LANGUAGE: "English"}
