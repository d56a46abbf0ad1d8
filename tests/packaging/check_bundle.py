"""What `./run bundle` has left in dist/."""

import re
from pathlib import Path

import pytest
from PySide6.QtCore import qVersion

from kapall_qt import __version__
from resources.packaging.bundle.debian import size_of
from resources.packaging.bundle.trim import LEFT_TO_THE_SYSTEM, linked_libraries
from resources.packaging.shipped_resources import ROOT
from tests.packaging.programs import output_of, verdicts

BUNDLE = ROOT / "dist" / "kapall"
C_LIBRARY = re.compile(r"lib(c|m|dl|rt|util|pthread)\.so|ld-linux")


@pytest.fixture
def package():
    (path,) = BUNDLE.parent.glob(f"kapall_{__version__}_*.deb")
    return path


def test_it_unpacks_to_at_most_130_mib():
    assert 0 < size_of(BUNDLE) <= 130 * 2**20


@pytest.mark.parametrize(
    "name",
    [
        *("libqxcb.so", "libqwayland.so", "libxdg-shell.so", "libbradient.so"),
        *("libcomposeplatforminputcontextplugin.so", "libqxdgdesktopportal.so"),
        *("LGPL-3.0.txt", "Python.txt", "libxcb-cursor0.txt"),
        *("HarfBuzz.txt", "MD4C.txt", "PCRE2.txt", "libmpdec.txt", "platformdirs.txt"),
    ],
)
def test_it_holds_what_no_other_check_would_miss(name):
    assert list(BUNDLE.rglob(name))


def test_the_notice_names_the_source_of_this_qt_and_only_texts_that_are_there():
    folder = BUNDLE / "_internal" / "licences"
    notice = (folder / "NOTICE.txt").read_text(encoding="utf-8")
    assert f"/{qVersion()}/single/" in notice
    assert set(re.findall(r"[\w.-]+\.txt", notice)) <= {path.name for path in folder.iterdir()}


def test_every_library_is_carried_or_declared(package):
    binaries = [BUNDLE / "kapall", *BUNDLE.rglob("*.so*")]
    outside = set().union(*map(linked_libraries, binaries)) - {path.name for path in binaries}
    needed = {LEFT_TO_THE_SYSTEM.get(name, name) for name in outside if not C_LIBRARY.match(name)}
    assert needed <= set(output_of("dpkg-deb", "--field", package, "Depends").strip().split(", "))


def test_the_debian_package_holds_the_program_and_its_menu_entry(package, tmp_path):
    output_of("dpkg-deb", "--extract", package, tmp_path)
    assert "solver: compiled" in output_of(tmp_path / "usr/games/kapall", "--version", env={})
    entry = tmp_path / "usr/share/applications/kapall.desktop"
    assert "\nExec=/usr/games/kapall play" in entry.read_text(encoding="utf-8")
    assert not (tmp_path / "usr/bin").exists()
    notice = tmp_path / "usr/share/doc/kapall/copyright"
    assert not notice.is_symlink()
    assert "/usr/share/common-licenses/LGPL-3" in notice.read_text(encoding="utf-8")
    assert (notice.with_name("licences") / "LGPL-3.0.txt").is_file()
    assert output_of("desktop-file-validate", entry) == ""
    output_of("appstreamcli", "validate", "--no-net", *tmp_path.glob("usr/share/metainfo/*"))


def test_it_can_stand_in_for_python_in_multiprocessing():
    """As it must on Windows and macOS, and on Linux from Python 3.14."""
    helper = "from multiprocessing.resource_tracker import main;main(0)"
    flags = ("-B", "-S", "-I")  # those of the frozen interpreter, which multiprocessing passes on
    assert output_of(BUNDLE / "kapall", *flags, "-c", helper, input="") == ""


def test_the_archive_works_wherever_it_is_unpacked(tmp_path):
    (archive,) = BUNDLE.parent.glob(f"kapall-{__version__}-*.tar.gz")
    folder = tmp_path / "Spilin mín"
    folder.mkdir()
    output_of("tar", "-xf", archive, "-C", folder)
    program = folder / "kapall" / "kapall"
    assert verdicts(program, env={}) == ["winnable", "winnable"]
    output_of(program, "desktop", "install", env={"HOME": str(tmp_path), "PATH": "/usr/bin"})
    share = Path(tmp_path, ".local/share")
    assert f'\nExec="{program}" play' in (share / "applications/kapall.desktop").read_text("utf-8")
    assert "*.kapall" in (share / "mime/globs2").read_text()
