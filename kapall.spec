"""The executable as one folder, for PyInstaller. `./run bundle` builds it and packs it."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF

sys.path.insert(0, CONF["specpath"])

from kapall_qt import __version__
from resources.packaging.bundle import icon, macos, notices, shiboken_support, trim
from resources.packaging.bundle.windows_version import version_information
from resources.packaging.compile_solver import ENGINE_FOLDER, compile_solver
from resources.packaging.shipped_resources import ROOT, shipped_resources

scratch = Path(CONF["workpath"])
engine = compile_solver(ENGINE_FOLDER)
if not engine:
    sys.exit("The executable needs the compiled solver, and so a C compiler to build it.")

analysis = Analysis(
    [str(ROOT / "resources/packaging/bundle/entry.py")],
    pathex=[str(ROOT)],
    binaries=[(str(path), "kapall_qt/engine") for path in engine],
    datas=[(str(path), str(place.parent)) for path, place in shipped_resources().items()],
    excludes=trim.UNUSED_MODULES,
    # Loose files import faster than the compressed archive. Measured on Linux only.
    noarchive=sys.platform == "linux",
)
scripts, deferred_hooks = trim.split_start_up_hooks(analysis.scripts)
files = trim.needed_files(analysis.binaries + analysis.datas)
icon_file = icon.for_this_system(scratch)
modules = PYZ(analysis.pure + deferred_hooks)


def executable(name: str, description: str, *, console: bool) -> EXE:
    return EXE(
        modules,
        scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon_file,
        version=version_information(name, description),
        upx=False,
    )


executables = [executable("kapall", "Kapall", console=sys.platform == "linux")]
if sys.platform == "win32":
    # A Windows program either always has a console or never has one.
    executables.append(executable("kapall-cli", "Kapall command line", console=True))

folder = COLLECT(
    *executables,
    trim.stripped(files, scratch / "stripped"),
    notices.licence_files(files, scratch),
    shiboken_support.compiled_files(scratch / "unpacked"),
    name="kapall",
    upx=False,
)

if sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        folder,
        name="Kapall.app",
        icon=icon_file,
        bundle_identifier=macos.IDENTIFIER,
        version=__version__,
        info_plist=macos.INFO_PLIST,
    )
