"""`./run bundle`: the executable, an archive of it and the system's package or installer.

Arguments go to PyInstaller.
"""

import argparse
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from kapall_qt import __version__
from resources.packaging.bundle import debian, installer
from resources.packaging.shipped_resources import ROOT

_FOLDER = "Kapall.app" if sys.platform == "darwin" else "kapall"


def main() -> None:
    options = ("--noconfirm", "--clean", "--log-level=WARN", *sys.argv[1:])
    command = [sys.executable, "-m", "PyInstaller", *options, "kapall.spec"]
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)
    bundle = ROOT / _destination() / _FOLDER
    _report(bundle, debian.size_of(bundle))
    packages = [_archive(bundle)]
    if sys.platform == "linux" and shutil.which("dpkg-deb"):
        packages.append(debian.build_package(bundle))
    if sys.platform == "win32" and installer.find_nsis():
        packages.append(installer.build_installer(bundle, bundle.parent))
    for package in packages:
        _report(package, package.stat().st_size)


def _destination() -> str:
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--distpath", default="dist")
    return str(parser.parse_known_args()[0].distpath)


def _archive(bundle: Path) -> Path:
    stem = f"kapall-{__version__}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(bundle.parent / stem), "zip", bundle.parent, "kapall"))
    # Not zip, which would lose the links and the right to execute.
    path = bundle.with_name(f"{stem}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(bundle, bundle.name, filter=_without_owner)
    return path


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _report(path: Path, size: int) -> None:
    print(f"{size / 2**20:6.1f} MiB  {path}")


if __name__ == "__main__":
    main()
