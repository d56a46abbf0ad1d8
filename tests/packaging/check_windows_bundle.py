"""What `.ci/windows build` has left in dist/, read without running it."""

import re

import pytest

from kapall_qt import __version__
from resources.packaging.bundle import icon
from resources.packaging.bundle.debian import size_of
from resources.packaging.shipped_resources import ROOT
from tests.packaging.programs import output_of
from tests.packaging.wine import INSTALLER

BUNDLE = ROOT / "dist" / "windows" / "kapall"
PROGRAMS = [BUNDLE / "kapall.exe", BUNDLE / "kapall-cli.exe"]
# In System32 of every Windows 10 from 1809, the oldest that Qt 6 runs on.
WINDOWS_10 = {
    *("advapi32", "authz", "bcrypt", "comctl32", "comdlg32", "d3d9", "d3d11", "d3d12", "dwmapi"),
    *("dwrite", "dxgi", "gdi32", "icuuc", "imm32", "iphlpapi", "kernel32", "mpr", "mscms"),
    *("msvcrt", "netapi32", "ntdll", "ole32", "oleaut32", "setupapi", "shell32", "shlwapi"),
    *("uiautomationcore", "user32", "userenv", "uxtheme", "version", "winmm", "ws2_32", "wtsapi32"),
}
API_SET = re.compile(r"api-ms-win-(core|crt|shcore)-")


def binaries():
    return [path for path in BUNDLE.rglob("*") if path.suffix in (".dll", ".exe", ".pyd")]


def headers_of(binary):
    return output_of("x86_64-w64-mingw32-objdump", "-p", binary)


def test_it_unpacks_to_at_most_80_mib():
    assert 0 < size_of(BUNDLE) <= 80 * 2**20


def test_every_library_is_carried_or_is_part_of_windows_10():
    headers = "".join(map(headers_of, binaries()))
    imported = set(re.findall(r"dll name: (\S+)\.dll", headers.lower()))
    outside = imported - {path.stem.lower() for path in binaries()}
    assert "kernel32" in outside
    assert {name for name in outside - WINDOWS_10 if not API_SET.match(name)} == set()


def test_nothing_of_wine_or_of_windows_itself_is_carried():
    stand_ins = {path.stem for path in ROOT.glob(".ci/wine/*.c")} | {"ucrtbase"}
    for path in binaries():
        name = path.stem.lower()
        assert name not in stand_ins | WINDOWS_10
        assert not name.startswith(("icu", "api-ms-win"))
        assert not re.search(b"Wine (builtin|placeholder) DLL", path.read_bytes()[:128]), path


def test_only_the_command_line_has_a_console():
    kinds = [re.search(r"Subsystem.*\((.+)\)", headers_of(path))[1] for path in PROGRAMS]
    assert kinds == ["Windows GUI", "Windows CUI"]


@pytest.mark.parametrize("program", [*PROGRAMS, INSTALLER], ids=lambda path: path.name)
def test_it_has_its_icon_and_version_and_asks_for_no_administrator(program):
    content = program.read_bytes()
    sides = {int.from_bytes(side) for side in re.findall(b"(?s)PNG.{8}IHDR(.{4})", content)}
    assert sides >= set(icon.WINDOWS_SIDES)
    version = f"ProductVersion\0+{re.escape(__version__)}\0"
    assert re.search(version, content[: len(content) // 2 * 2].decode("utf-16-le", "replace"))
    assert b'level="asInvoker"' in content


@pytest.mark.parametrize("name", ["LGPL-3.0", "Python", "HarfBuzz", "colorama"])
def test_it_holds_the_licences(name):
    assert (BUNDLE / "_internal" / "licences" / f"{name}.txt").stat().st_size
