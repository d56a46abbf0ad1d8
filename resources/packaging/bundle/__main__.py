"""`./run bundle`: the executable, an archive of it and, where dpkg is, a Debian package."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from kapall_qt import __version__
from resources.packaging.bundle import debian
from resources.packaging.shipped_resources import ROOT

BUNDLE = ROOT / "dist" / ("Kapall.app" if sys.platform == "darwin" else "kapall")


def main() -> None:
    options = ("--noconfirm", "--clean", "--log-level=WARN", *sys.argv[1:])
    command = [sys.executable, "-m", "PyInstaller", *options, "kapall.spec"]
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)
    _report(BUNDLE, debian.size_of(BUNDLE))
    packages = [_archive()]
    if sys.platform == "linux" and shutil.which("dpkg-deb"):
        packages.append(debian.build_package(BUNDLE))
    for package in packages:
        _report(package, package.stat().st_size)


def _archive() -> Path:
    stem = f"kapall-{__version__}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(BUNDLE.parent / stem), "zip", BUNDLE.parent, "kapall"))
    # Not zip, which would lose the links and the right to execute.
    path = BUNDLE.with_name(f"{stem}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(BUNDLE, BUNDLE.name, filter=_without_owner)
    return path


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _report(path: Path, size: int) -> None:
    print(f"{size / 2**20:6.1f} MiB  {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
