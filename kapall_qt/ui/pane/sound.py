"""Short sounds, through the system's own player.

Qt Multimedia would add more to the bundle than all of Kapall's own files.
"""

import shutil
import sys

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment

from kapall_qt.installation import RESOURCES, library_variables

_PLAYERS = ("afplay", "pw-play", "paplay", "aplay")
_VOICES = 3


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._players = [path for name in _PLAYERS if (path := shutil.which(name))]
        self._voices = [self._new_voice() for _ in range(_VOICES)]

    def play(self, name: str) -> None:
        path = str(RESOURCES / "sounds" / f"{name}.wav")
        if sys.platform == "win32":
            import winsound
            from contextlib import suppress

            with suppress(RuntimeError):  # no audio device
                winsound.PlaySound(path, winsound.SND_FILENAME | winsound.SND_ASYNC)
            return
        idle = [v for v in self._voices if v.state() == QProcess.ProcessState.NotRunning]
        if idle and self._players:
            idle[0].start(self._players[0], [path])

    def close(self) -> None:
        for voice in self._voices:
            voice.kill()
            voice.waitForFinished()

    def _new_voice(self) -> QProcess:
        voice = QProcess(self)
        voice.setStandardOutputFile(QProcess.nullDevice())
        voice.setStandardErrorFile(QProcess.nullDevice())
        if variables := library_variables():
            environment = QProcessEnvironment.systemEnvironment()
            for name, value in variables.items():
                environment.insert(name, value)
            voice.setProcessEnvironment(environment)
        voice.finished.connect(lambda status: self._note_result(voice.program(), status))
        return voice

    def _note_result(self, player: str, status: int) -> None:
        # A player may be installed without its sound server: the next sound tries another.
        if status != 0 and self._players[:1] == [player]:
            self._players.append(self._players.pop(0))
