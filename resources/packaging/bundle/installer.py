"""The Windows executable as an installer. As a script, it takes that folder and one for the result.

NSIS makes it on any system, so a bundle that was built under Wine is packed from outside.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from kapall_qt import __version__
from resources.packaging.bundle import icon

_SCRIPT = Path(__file__).with_name("installer.nsi")


def find_nsis() -> str | None:
    """Return the path of makensis, which NSIS's own installer does not put on the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def build_installer(bundle: Path, destination: Path) -> Path:
    nsis = find_nsis() or sys.exit("The installer needs NSIS, and there is no makensis.")
    installer = destination.absolute() / "kapall-setup.exe"
    with tempfile.TemporaryDirectory() as folder:
        definitions = {
            "BUNDLE_FILES": bundle.absolute() / "*",
            "ICON": icon.windows_icon(Path(folder)),
            "INSTALLER": installer,
            "SIDE_PICTURE": _side_picture(Path(folder)),
            "VERSION": __version__,
        }
        options = [f"-D{name}={value}" for name, value in definitions.items()]
        subprocess.run([nsis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *options, _SCRIPT], check=True)
    return installer


def _side_picture(folder: Path) -> Path:
    """For the first and last pages, at twice NSIS's size so that it is sharp on dense screens."""
    image = QImage(2 * 164, 2 * 314, QImage.Format.Format_RGB888)
    image.fill("#14402c")
    icon.draw_on(image, QRectF(44, 120, 240, 240))
    return icon.saved(image, folder / "side.bmp")


if __name__ == "__main__":
    print(build_installer(*map(Path, sys.argv[1:])))
