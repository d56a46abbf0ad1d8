"""Taking records to another computer: choosing the file, the progress, and what was done."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QMessageBox, QProgressDialog, QWidget

from kapall_qt.control.parts import Parts
from kapall_qt.formats.errors import InputError
from kapall_qt.storage.files import reason_of
from kapall_qt.storage.importing import Report
from kapall_qt.text.errors import error_text
from kapall_qt.text.language import translate
from kapall_qt.text.storage import reason_text
from kapall_qt.ui.common.dialogs import ask_for_file, file_name, open_modal, question_box

_STEPS = 1000
_SHOW_AFTER_MS = 400


class TransferDialogs(QObject):
    # Each has a function that returns the words, so that they can follow the language.
    done = Signal(object)
    failed = Signal(object)

    def __init__(self, window: QWidget, parts: Parts) -> None:
        super().__init__(window)
        self._window, self._today, self._transfer = window, parts.today, parts.transfer
        transfer = parts.transfer
        transfer.exported.connect(lambda *both: self.done.emit(lambda: _exported_text(*both)))
        transfer.imported.connect(lambda report: self.done.emit(lambda: _imported_text(report)))
        transfer.export_failed.connect(lambda *both: self.failed.emit(lambda: _not_exported(*both)))
        transfer.import_failed.connect(lambda *both: self.failed.emit(lambda: _not_imported(*both)))

    def ask_to_export(self) -> None:
        title = translate("Transfer", "Export your records")
        kinds = [translate("Transfer", "Kapall’s records (*.zip)")]
        dialog = ask_for_file(self._front, title, kinds, f"kapall-{self._today.date()}.zip")
        text = translate("Transfer", "Exporting your records…")
        export = self._transfer.export_records
        dialog.fileSelected.connect(
            lambda name: self._run(export, name, text, dialog.parentWidget())
        )
        open_modal(dialog)

    def ask_to_import(self) -> None:
        kinds = [
            translate("Transfer", "Kapall’s records (*.zip *.sqlite3)"),
            translate("Files", "All files (*)"),
        ]
        dialog = ask_for_file(self._front, translate("Transfer", "Import records"), kinds, None)
        dialog.fileSelected.connect(lambda name: self._import(name, dialog.parentWidget()))
        open_modal(dialog)

    def offer_import(self, name: str) -> None:
        """A file of records has been dropped on the window, or pasted."""
        text = translate("Transfer", "Join the records in {name} to yours? Nothing is replaced.")
        title, parent = translate("Transfer", "Import records"), self._front
        box = question_box(parent, title, text.format(name=file_name(name)))
        role = QMessageBox.ButtonRole.AcceptRole
        box.setDefaultButton(box.addButton(translate("Transfer", "&Import"), role))
        box.accepted.connect(lambda: self._import(name, parent))
        open_modal(box)

    def complete_for_command(self) -> None:
        """The window tells of an import from the command line as it does of its own."""
        self._transfer.complete_for_command()

    @property
    def _front(self) -> QWidget:
        return QApplication.activeModalWidget() or self._window

    def _import(self, name: str, parent: QWidget | None) -> None:
        text = translate("Transfer", "Joining the records to yours…")
        self._run(self._transfer.import_records, name, text, parent)

    def _run(
        self, start: Callable[[Path], None], name: str, text: str, parent: QWidget | None
    ) -> None:
        transfer = self._transfer
        if transfer.is_running:
            self.failed.emit(
                lambda: translate("Transfer", "Wait until the export or import has ended.")
            )
            return
        bar = _ProgressDialog(parent, text)
        bar.canceled.connect(transfer.cancel)
        transfer.progressed.connect(bar.show_share)
        transfer.ended.connect(bar.deleteLater)
        start(Path(name))


class _ProgressDialog(QProgressDialog):
    """The dialog is not modal, so play can go on."""

    def __init__(self, parent: QWidget | None, text: str) -> None:
        super().__init__(parent, labelText=text, maximum=_STEPS, autoReset=False)
        self.setWindowTitle(text)
        self.setAccessibleName(text)
        self.setMinimumDuration(_SHOW_AFTER_MS)
        self.setValue(0)

    def show_share(self, share: float) -> None:
        if not self.wasCanceled():
            self.setValue(round(share * _STEPS))


def _exported_text(file: Path, games: int) -> str:
    text = translate(
        "Transfer",
        "Exported %Ln game(s) to {name}. On the other computer, choose Import records.",
        "",
        games,
    )
    return text.format(name=file_name(str(file)))


def _imported_text(report: Report) -> str:
    added, continued, known = report[:3]
    sentences = [
        (added, translate("Transfer", "Added %Ln game(s).", "", added)),
        (continued, translate("Transfer", "Brought %Ln game(s) up to date.", "", continued)),
        (not (added or continued), translate("Transfer", "No game was new.")),
        (known, translate("Transfer", "You already had %Ln game(s).", "", known)),
        (report.took_settings, translate("Transfer", "Your settings came too.")),
        (report.backup, translate("Transfer", "Your records from before are kept as {name}.")),
    ]
    return " ".join(text for applies, text in sentences if applies).format(name=report.backup)


def _not_exported(file: Path, error: Exception) -> str:
    text = translate("Transfer", "Nothing was exported to {name}. {cause}")
    return text.format(name=file_name(str(file)), cause=_cause(error))


def _not_imported(file: Path, error: Exception) -> str:
    text = translate("Transfer", "Nothing was imported from {name}. {cause}")
    return text.format(name=file_name(str(file)), cause=_cause(error))


def _cause(error: Exception) -> str:
    if isinstance(error, InputError):
        return error_text(error)
    text = translate("Transfer", "Kapall could not write: {reason}.")
    return text.format(reason=reason_text(reason_of(error)))
