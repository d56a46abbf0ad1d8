"""The executable as a Debian package."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from kapall_qt import __version__
from kapall_qt.commands import desktop
from resources.packaging.bundle import notices
from resources.packaging.bundle.trim import LEFT_TO_THE_SYSTEM

# dpkg wants a maintainer, and the project has no address to give.
_CONTROL = """\
Package: kapall
Version: {version}
Architecture: {architecture}
Maintainer: Kapall
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: desktop-file-utils, hicolor-icon-theme, shared-mime-info
Section: games
Priority: optional
Description: Klondike solitaire with a coach, and no ads
 Draw one card or three, undo as far as you like, and ask for a hint when you
 are stuck. There are no ads, no account and no network.
"""
_COMMON_LICENCES = """
On Debian systems, the GNU licences are also in /usr/share/common-licenses/LGPL-3
and /usr/share/common-licenses/GPL-3.
"""


def build_package(bundle: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = bundle.with_name(f"kapall_{__version__}_{architecture}.deb")
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        _lay_out(bundle, root / "usr")
        control = _CONTROL.format(
            version=__version__,
            architecture=architecture,
            kibibytes=size_of(root) // 1024,
            depends=", ".join([_glibc(bundle), *sorted(set(LEFT_TO_THE_SYSTEM.values()))]),
        )
        (root / "DEBIAN").mkdir()
        (root / "DEBIAN" / "control").write_text(control, encoding="utf-8")
        subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)
        options = ("--root-owner-group", "-Zxz", "-z1")
        subprocess.run(["dpkg-deb", *options, "--build", root, package], check=True)
    return package


def size_of(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*"))


def _lay_out(bundle: Path, usr: Path) -> None:
    home = usr / "lib" / "kapall"
    shutil.copytree(bundle, home, symlinks=True)
    # Debian Policy 11.11 puts a game's command in /usr/games.
    desktop.write_files(usr / "share", ["/usr/games/kapall"])
    documents, licences = usr / "share/doc/kapall", home / "_internal" / notices.FOLDER
    links = {usr / "games/kapall": home / "kapall", documents / notices.FOLDER: licences}
    for link, target in links.items():
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(os.path.relpath(target, link.parent))
    # Debian Policy 12.5 wants a file of its own, neither linked nor compressed.
    notice = (licences / "NOTICE.txt").read_text(encoding="utf-8")
    notice = notice.replace("this folder", f"/usr/share/doc/kapall/{notices.FOLDER}")
    (documents / "copyright").write_text(notice + _COMMON_LICENCES, encoding="utf-8")


def _glibc(bundle: Path) -> str:
    """The oldest C library that has every symbol that the bundle asks for."""
    binaries = [bundle / "kapall", *bundle.rglob("*.so*")]
    headers = subprocess.check_output(["objdump", "-p", *binaries], text=True)
    return "libc6 (>= 2.{})".format(max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers))))
