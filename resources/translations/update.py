"""Bring the catalogues up to date with the source, and compile them.

python -m resources.translations.update [NEW_LANGUAGE_CODE]
"""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from kapall_qt.text.language import SOURCE_LANGUAGE, qts_catalogue

FOLDER = Path(__file__).parent
SOURCES = sorted((FOLDER.parent.parent / "kapall_qt").rglob("*.py"))


def sources_for(code: str) -> list[Path]:
    """A catalogue holds Qt's own strings too where Qt has none in that language."""
    return SOURCES if qts_catalogue(code).exists() else [*SOURCES, FOLDER / "qt_strings.py"]


def extract(catalogue: Path) -> None:
    options = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en"]
    code = catalogue.stem.removeprefix("kapall_")
    if code == SOURCE_LANGUAGE:
        options.append("-pluralonly")
    _run("pyside6-lupdate", *options, *sources_for(code), "-ts", catalogue)


def compile_catalogue(catalogue: Path) -> None:
    _run("pyside6-lrelease", "-silent", catalogue, "-qm", catalogue.with_suffix(".qm"))


def _run(tool: str, *arguments: str | Path) -> None:
    program = shutil.which(tool, path=sysconfig.get_path("scripts")) or tool
    subprocess.run([program, *arguments], check=True)


if __name__ == "__main__":
    new = [FOLDER / f"kapall_{code}.ts" for code in sys.argv[1:]]
    for each in sorted({*FOLDER.glob("kapall_*.ts"), *new}):
        extract(each)
        compile_catalogue(each)
