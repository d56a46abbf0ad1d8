"""What Windows shows in an executable's properties and in the Task Manager."""

import re
import sys

from kapall_qt import __version__

_US_ENGLISH, _UNICODE = 0x0409, 1200


def version_information(name: str, description: str) -> object:
    """None on other systems, whose executables have no place for it."""
    if sys.platform != "win32":
        return None
    from PyInstaller.utils.win32 import versioninfo as resource

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {
        "FileDescription": description,
        "FileVersion": __version__,
        "InternalName": name,
        "OriginalFilename": f"{name}.exe",
        "ProductName": "Kapall",
        "ProductVersion": __version__,
    }
    rows = [resource.StringStruct(*item) for item in texts.items()]
    return resource.VSVersionInfo(
        resource.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            resource.StringFileInfo(
                [resource.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", rows)]
            ),
            resource.VarFileInfo([resource.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )
