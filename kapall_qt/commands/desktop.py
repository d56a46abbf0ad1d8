"""`kapall desktop`: the menu entry, icon and file type, for one user of a Linux desktop."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from kapall_qt.commands import CommandError
from kapall_qt.installation import RESOURCES, library_variables
from kapall_qt.storage.files import write_atomically

ENTRY = "applications/kapall.desktop"
# Each file's place in a folder of shared data, and its source among the resources.
_SOURCES = {
    ENTRY: "desktop/kapall.desktop",
    "icons/hicolor/scalable/apps/kapall.svg": "icons/kapall.svg",
    "metainfo/local.kapall.Kapall.metainfo.xml": "desktop/local.kapall.Kapall.metainfo.xml",
    "mime/packages/kapall.xml": "desktop/kapall.mime.xml",
}
_INDEXERS = {"update-mime-database": "mime", "update-desktop-database": "applications"}


def install() -> None:
    with _users_share() as share:
        write_files(share, _this_program())
        failed = _update_indexes(share)
    print(f"Kapall is in the applications menu: {share / ENTRY}")
    if failed:
        tools = " and ".join(failed)
        print(f"kapall: a double-click may not open games: {tools} did not run", file=sys.stderr)


def remove() -> None:
    with _users_share() as share:
        installed = [share / place for place in _SOURCES if (share / place).exists()]
        for path in installed:
            path.unlink()
        if installed:
            _update_indexes(share)
    print("Kapall is out of the applications menu." if installed else "There is nothing to remove.")


def write_files(share: Path, program: Sequence[str]) -> None:
    """Fill `share`, such as /usr/share, with files that start the command `program`."""
    contents = {place: (RESOURCES / source).read_bytes() for place, source in _SOURCES.items()}
    contents[ENTRY] = _entry_for(program, contents[ENTRY].decode())
    for place, content in contents.items():
        (share / place).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(share / place, content)


@contextmanager
def _users_share() -> Iterator[Path]:
    if sys.platform in ("win32", "darwin"):
        raise CommandError("the desktop command is for Linux")
    share = platformdirs.user_data_path()
    try:
        yield share
    except OSError as error:
        raise CommandError(f"{error.filename or share}: {error.strerror}") from None


def _this_program() -> list[str]:
    """Name it by its full path, since the desktop's PATH is seldom the terminal's."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    script = Path(sysconfig.get_path("scripts"), "kapall")
    return [str(script)] if script.is_file() else [sys.executable, "-P", "-m", "kapall_qt"]


def _entry_for(program: Sequence[str], template: str) -> bytes:
    if not program[0].isprintable():
        raise CommandError(f"a menu entry cannot name the path {program[0]!r}")
    command = " ".join(map(_quoted, program))
    for key, value in (("TryExec", program[0]), ("Exec", command)):
        # The file has its own escapes, beneath the command's quoting.
        template = template.replace(f"\n{key}=kapall", f"\n{key}=" + value.replace("\\", "\\\\"))
    return template.encode()


def _quoted(argument: str) -> str:
    if re.fullmatch(r"[\w./+-]+", argument):
        return argument
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'


def _update_indexes(share: Path) -> list[str]:
    """Return the tools that are missing or failed."""
    icons = share / "icons" / "hicolor"
    if icons.is_dir():
        os.utime(icons)  # desktops look for new icons when this changes
    environment = os.environ | library_variables()
    return [
        tool
        for tool, folder in _INDEXERS.items()
        if not shutil.which(tool)
        or subprocess.run([tool, share / folder], env=environment, capture_output=True).returncode
    ]
