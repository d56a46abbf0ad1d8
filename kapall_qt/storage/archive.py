"""An export is a zip archive of a data folder: the database, the settings and the pictures."""

import glob
import re
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from kapall_qt.formats.errors import Cause, InputError, unreadable
from kapall_qt.storage.connections import connect_to_draft, copy_to_draft, is_damaged
from kapall_qt.storage.files import Paths, ProgressCallback, drafting, signature_of, stage
from kapall_qt.storage.games import PLAYED
from kapall_qt.storage.schema import APPLICATION_ID, latest_version
from kapall_qt.storage.settings import SIZE_LIMIT as SETTINGS_LIMIT

DATABASE, SETTINGS, PICTURES = "games.sqlite3", "settings.json", "pictures"
SIZE_LIMIT = 4 * 10**9  # bytes, unpacked: about a million games
MOST_FILES = 1000

# Nothing else is ever taken from an archive, so no name in one can lead out of a folder.
_OUR_NAMES = re.compile(
    rf"{re.escape(DATABASE)}(-wal|-journal)?|{re.escape(SETTINGS)}|{PICTURES}/[0-9a-f]{{16}}\.jpg"
)
_ZIP_START, _SQLITE_START = b"PK", b"SQLite format 3\0"
# In SQLite's file header.
_HEADER_SIZE = 100
_PAGE_SIZE, _PAGE_COUNT, _FORMAT, _OWNER = (
    slice(16, 18),
    slice(28, 32),
    slice(60, 64),
    slice(68, 72),
)
_PIECE = 2**20
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError)


def write_export(
    source: sqlite3.Connection, paths: Paths, file: Path, progress: ProgressCallback
) -> int:
    """Return the number of played games. The file is written whole or not at all."""
    if file.is_dir():
        raise InputError(Cause.FOLDER)
    if file.exists() and (not file.is_file() or _is_kapalls_own(file, paths)):
        raise InputError(Cause.NOT_FOR_AN_EXPORT)
    with drafting(file) as draft:
        # An export that was killed may have left its drafts.
        for stale in draft.parent.glob(f".{glob.escape(file.name)}.[0-9]*.draft*"):
            with suppress(OSError):
                stale.unlink()
        snapshot = draft.with_name(f"{draft.name}-games")
        draft.touch()  # This names the cause better than SQLite would.
        try:
            games = _take_snapshot(source, snapshot, stage(progress, 0, 0.2))
            _pack(snapshot, paths, draft, stage(progress, 0.4, 1))
        finally:
            snapshot.unlink(missing_ok=True)
    return games


def _is_kapalls_own(file: Path, paths: Paths) -> bool:
    own = [*paths.data.glob(f"{paths.database.stem}.*{paths.database.suffix[1:]}*"), paths.settings]
    return any(each.exists() and file.samefile(each) for each in own)


def _take_snapshot(source: sqlite3.Connection, snapshot: Path, progress: ProgressCallback) -> int:
    copy_to_draft(source, snapshot, progress)
    with closing(connect_to_draft(snapshot)) as copy:
        if is_damaged(copy):  # The player must learn this now, and not on the new computer.
            raise InputError(Cause.DAMAGED_RECORDS)
        return int(copy.execute(f"SELECT count(*) FROM games WHERE {PLAYED}").fetchone()[0])


def _pack(snapshot: Path, paths: Paths, draft: Path, progress: ProgressCallback) -> None:
    others = {SETTINGS: paths.settings} | _pictures_in(paths.pictures)
    with zipfile.ZipFile(
        draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
    ) as archive:
        with archive.open(DATABASE, "w", force_zip64=True) as packed:
            _copy(_member_of(snapshot), packed, progress)
        for name, path in others.items():
            if _OUR_NAMES.fullmatch(name) and path.is_file():
                archive.write(path, name)


class _Member(NamedTuple):
    size: int
    open: Callable[[], IO[bytes]]


class Source:
    """Records to import: an export, a data folder, or a database with its log.

    Whatever can be told at once is refused here, before anything is written.
    """

    def __init__(self, path: Path) -> None:
        self._archive: zipfile.ZipFile | None = None
        self.database: Path | None = None  # unless it lies in an archive
        try:
            with _unzipping():
                self._members = self._open(path)
                self._check()
        except (InputError, OSError, ValueError) as error:
            self.close()
            raise error if isinstance(error, InputError) else unreadable(error) from None

    def close(self) -> None:
        if self._archive:
            self._archive.close()

    def unpack(self, folder: Path, progress: ProgressCallback) -> None:
        """The source is only ever read, so a log beside it stays as it is."""
        if shutil.disk_usage(folder).free < self._size:
            raise OSError("no space left on the disk")
        (folder / PICTURES).mkdir()
        while True:
            before = self.database and signature_of(self.database)
            for name, member in self._members.items():
                with (folder / name).open("wb") as copy, _unzipping():
                    _copy(member, copy, progress if name == DATABASE else lambda _: None)
            # Otherwise its window has moved the log into it meanwhile.
            if before == (self.database and signature_of(self.database)):
                return

    @property
    def _size(self) -> int:
        return sum(member.size for member in self._members.values())

    def _open(self, path: Path) -> dict[str, _Member]:
        if path.is_dir():
            path /= DATABASE
            if not path.exists():
                raise InputError(Cause.NO_RECORDS_IN_FOLDER)
        if path.stat().st_size > SIZE_LIMIT:
            raise InputError(Cause.RECORDS_TOO_LARGE)
        if not path.is_file():
            raise InputError(Cause.NOT_RECORDS)
        with path.open("rb") as file:
            if file.read(len(_ZIP_START)) == _ZIP_START:
                self._archive = zipfile.ZipFile(path)
                return _members_of_archive(self._archive)
        self.database = path
        files = {DATABASE + end: Path(f"{path}{end}") for end in ("", "-wal", "-journal")}
        if path.name == DATABASE:
            files |= {SETTINGS: path.with_name(SETTINGS)} | _pictures_in(path.with_name(PICTURES))
        return {
            name: _member_of(file)
            for name, file in files.items()
            if _OUR_NAMES.fullmatch(name) and file.is_file()
        }

    def _check(self) -> None:
        members = self._members
        if self._size > SIZE_LIMIT or (
            SETTINGS in members and members[SETTINGS].size > SETTINGS_LIMIT
        ):
            raise InputError(Cause.RECORDS_TOO_LARGE)
        with members[DATABASE].open() as file:
            header = file.read(_HEADER_SIZE)
        if not header:
            raise InputError(Cause.EMPTY)
        if not header.startswith(_SQLITE_START):
            raise InputError(Cause.NOT_RECORDS)
        if f"{DATABASE}-wal" in members and members[f"{DATABASE}-wal"].size:
            return  # The true header may be in the log.
        size = int.from_bytes(header[_PAGE_SIZE]) * int.from_bytes(header[_PAGE_COUNT])
        if members[DATABASE].size < max(size, _HEADER_SIZE):
            raise InputError(Cause.CUT_RECORDS)
        if int.from_bytes(header[_OWNER]) != APPLICATION_ID:
            raise InputError(Cause.NOT_RECORDS)
        if int.from_bytes(header[_FORMAT]) > latest_version():
            raise InputError(Cause.NEWER_RECORDS)


def _members_of_archive(archive: zipfile.ZipFile) -> dict[str, _Member]:
    """A data folder that a person has zipped lies one level down, or more."""
    entries = archive.infolist()
    if len(entries) > MOST_FILES or sum(entry.file_size for entry in entries) > SIZE_LIMIT:
        raise InputError(Cause.RECORDS_TOO_LARGE)
    databases = [each.filename for each in entries if PurePosixPath(each.filename).name == DATABASE]
    root = min(databases, key=len, default="").removesuffix(DATABASE)
    named = {e.filename.removeprefix(root): e for e in entries if e.filename.startswith(root)}
    if DATABASE not in named:
        raise InputError(Cause.NOT_RECORDS)
    return {
        name: _Member(entry.file_size, partial(archive.open, entry))
        for name, entry in named.items()
        if _OUR_NAMES.fullmatch(name)
    }


def _pictures_in(folder: Path) -> dict[str, Path]:
    return {f"{PICTURES}/{path.name}": path for path in sorted(folder.glob("*"))}


def _member_of(path: Path) -> _Member:
    return _Member(path.stat().st_size, lambda: path.open("rb"))


def _copy(member: _Member, target: IO[bytes], progress: ProgressCallback) -> None:
    with member.open() as file:
        while piece := file.read(_PIECE):
            target.write(piece)
            progress(min(file.tell() / max(member.size, 1), 1))


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise InputError(Cause.CUT_RECORDS) from None
    except RuntimeError:  # It needs a password, or a method that exports never use.
        raise InputError(Cause.NOT_RECORDS) from None
