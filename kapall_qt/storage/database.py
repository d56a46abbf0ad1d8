"""A database that keeps working, and keeps its games, whatever has happened to its file."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from kapall_qt.storage.backup import RollingBackup
from kapall_qt.storage.connections import (
    NEW_TOKEN,
    READ_ERRORS,
    checkpoint,
    close_without_checkpoint,
    connect_read_only,
    copy_in_memory,
    is_damaged,
    is_disk_trouble,
    open_for_reading,
    open_for_writing,
    remove_side_files,
    side_file,
    token_of,
    write_database,
)
from kapall_qt.storage.files import (
    Failure,
    Incident,
    Recovery,
    Trouble,
    dated_sibling,
    identity_of,
    reason_of,
    signature_of,
)
from kapall_qt.storage.join import join, join_changes, summaries
from kapall_qt.storage.schema import NewerDatabaseError, empty_database, migrate

T = TypeVar("T")
Statement = tuple[str, Sequence[object] | dict[str, object]]

_QUICK_TO_COPY = 16 * 2**20  # bytes; closing begins no larger backup
_FILE_ERRORS = (OSError, NewerDatabaseError, *READ_ERRORS)


class _Files(NamedTuple):
    """The identities change when somebody else deletes, replaces or overwrites the file."""

    identity: object = None
    signature: object = None
    log: object = None


class Database:
    """While the file cannot be written, work goes on in a copy in memory.

    Whatever the file lacks when it is opened is joined into it, from the backup and from that copy.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.backup = RollingBackup(path)
        self.failure: Failure | None = None
        self.recoveries: list[Recovery] = []
        self.generation = 0  # rises whenever stored games may have changed other than by `write`
        self.is_unread = True  # until the stored games have been seen
        self.is_behind = False  # Something has been written that the file lacks.
        self.on_write: Callable[[], object] = lambda: None
        self._files = _Files()
        self._own_mistakes: set[str] = set()
        self._has_written = self._is_backup_due = False
        self._connection = sqlite3.connect(":memory:")
        self._open()

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """An error that is neither the disk's nor damage is raised, and changes nothing."""
        self._follow_overwriting()
        try:
            return query(self._connection)
        except READ_ERRORS as error:
            self._deal_with(error)
        return query(self._connection)

    def write(
        self,
        statements: Sequence[Statement],
        generation: int | None = None,
        *,
        backed_up: bool = True,
    ) -> bool:
        """Run the statements as one transaction, unless the given `generation` has passed."""

        def commit(connection: sqlite3.Connection) -> bool:
            if generation not in (None, self.generation):
                return False
            with connection:
                connection.execute(NEW_TOKEN)
                for sql, parameters in statements:
                    connection.execute(sql, parameters)
            return True

        self._follow_deleting()
        if not self.read(commit):
            return False
        self._note_own_change()
        self._has_written = True
        self._is_backup_due |= backed_up
        self.is_behind |= self.failure is not None
        self.on_write()
        return True

    def settle(self) -> bool:
        """Make the file whole without its log, and update the backup.

        Return False if a reader was in the way, so that this is worth trying again.
        """
        self._follow_deleting()
        is_whole = self.read(lambda c: bool(self.failure) or checkpoint(c))
        self._note_own_change()
        if self.backup.is_busy:
            return False
        if self._is_backup_due or not self.backup.made_on:
            self._update_backup()
        return is_whole

    def catch_up(self) -> None:
        """Go back to the file if it can be written again, and make it again if it is gone."""
        self._follow_deleting()
        if self._may_catch_up:
            self._open()

    def reader(self) -> sqlite3.Connection:
        """Return a connection to all that is stored, for another thread to read and close."""
        return self.read(copy_in_memory) if self.failure else connect_read_only(self.path)

    def keep_copy(self, label: str) -> Path:
        """Raise OSError if the copy cannot be made."""
        copy = dated_sibling(self.path, label)
        try:
            write_database(copy, self._connection)
        except sqlite3.Error as error:
            raise OSError(str(error)) from error
        return copy

    def replace_with(self, successor: Path) -> None:
        """Put a file that holds all of this one's games in its place, or raise OSError."""
        self.backup.mark_behind()
        self._let_go()
        try:
            successor.replace(self.path)
            remove_side_files(self.path)
        finally:
            self._has_written = self._is_backup_due = True
            self._open(is_ours=True)

    def close(self) -> None:
        self.catch_up()
        self.backup.wait()
        with suppress(OSError):
            is_quick = not self.backup.needs_renewal or self.path.stat().st_size < _QUICK_TO_COPY
            if self._has_written and is_quick:
                self._update_backup()
        self.backup.wait()
        self._connection.close()

    # Opening the file

    @property
    def _may_catch_up(self) -> bool:
        return self.failure is not None and self.failure.trouble is Trouble.DISK

    def _open(self, *, may_recover: bool = True, is_ours: bool = False) -> None:
        try:
            if identity_of(self.path) is None and not self._create():
                self._recover()
                return
            if self.is_unread and self.backup.made_on and self.backup.is_database_a_dated_backup():
                self.recoveries.append(Recovery(Incident.RESTORED, self.backup.set_aside()))
            self._adopt(open_for_writing(self.path), is_ours)
        except _FILE_ERRORS as error:
            if isinstance(error, NewerDatabaseError):
                self._go_on_in_memory(Failure(Trouble.NEWER, str(error)))
            elif is_disk_trouble(error):
                self._go_on_in_memory(Failure(Trouble.DISK, reason_of(error)))
            elif may_recover and self._file_is_damaged():
                self._recover()
            else:
                self._go_on_in_memory(Failure(Trouble.NOT_UPGRADED, reason_of(error)))

    def _create(self) -> bool:
        """Make it whole, so an empty file is always damage. Return False if a backup will do."""
        if self.is_unread and self.backup.made_on:
            return False
        self.path.parent.mkdir(parents=True, exist_ok=True)
        remove_side_files(self.path)
        with closing(empty_database()) as empty:
            write_database(self.path, empty if self.is_unread else self._connection)
        return True

    def _adopt(self, connection: sqlite3.Connection, is_ours: bool) -> None:
        try:
            migrate(connection)
            checkpoint(connection)
            if not is_ours:
                self.backup.mark_unchecked()
            self._join_backup(connection)
            if self.failure:
                with connection:
                    connection.execute(NEW_TOKEN)  # A disk that is still full fails here, quickly.
                join_changes(self._connection, connection)
                self._is_backup_due = True
            self._files = self._files_now()
        except Exception:
            connection.close()
            raise
        self._connection.close()
        self._connection = connection
        self.generation += 1
        self.failure, self.is_unread, self.is_behind = None, False, False
        self.on_write()

    def _file_is_damaged(self) -> bool:
        try:
            with closing(open_for_writing(self.path)) as connection:
                return is_damaged(connection)
        except _FILE_ERRORS as error:
            return not is_disk_trouble(error)

    # The backup

    def _update_backup(self) -> None:
        if not self.failure:
            self.read(self._join_backup)
        if not self.failure:
            self._note_own_change()
            self._is_backup_due = False
            self.backup.update()

    def _join_backup(self, connection: sqlite3.Connection) -> None:
        """Take in the games that only the backup holds, as must be done before it is renewed."""
        backup = self.backup
        if backup.is_checked:
            return
        token = token_of(connection)
        if token and backup.token() == token:
            backup.mark_checked(is_in_step=True)
            return
        from kapall_qt.storage.recovery import rescue

        if (rescued := rescue(backup.path, set(summaries(connection)))) is None:
            backup.set_aside()  # It may be a newer Kapall's, or readable again later.
            return
        with closing(rescued):
            connection.execute(NEW_TOKEN)
            joined = join(rescued, connection)
        if games := joined.added + joined.continued:
            self.recoveries.append(Recovery(Incident.REPLACED, None, None, games, backup.made_on))
            self.generation += 1
        backup.mark_checked(is_in_step=False)
        self._is_backup_due = True

    # What happens to the file behind our back

    def _files_now(self) -> _Files:
        log = side_file(self.path, "wal")
        return _Files(identity_of(self.path), signature_of(self.path), identity_of(log))

    def _note_own_change(self) -> None:
        with suppress(OSError):
            if identity_of(self.path) == self._files.identity:
                self._files = self._files._replace(signature=signature_of(self.path))

    def _follow_overwriting(self) -> None:
        """Neither what the connection has read nor its log fits a file that was copied over."""
        with suppress(OSError):
            if self.failure or signature_of(self.path) == self._files.signature:
                return
            if identity_of(self.path) == self._files.identity:
                self.backup.wait()
                close_without_checkpoint(self._connection, self.path)
                self._let_go()
                self._open()

    def _follow_deleting(self) -> None:
        """An open file can be read, and written in vain, long after it is deleted."""
        self._follow_overwriting()
        with suppress(OSError):
            if self.failure or (files := self._files_now()) == self._files:
                return
            self.backup.wait()
            with suppress(sqlite3.Error):
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # before the log goes
            self._go_on_in_memory(Failure(Trouble.DISK, "the file was deleted"))
            if files.identity != self._files.identity:
                remove_side_files(self.path)  # they would corrupt a file that took its place
            self._open()

    def _let_go(self) -> None:
        self._connection.close()
        self._connection, self.is_unread = sqlite3.connect(":memory:"), True

    def _deal_with(self, error: Exception) -> None:
        if is_disk_trouble(error):
            self._go_on_in_memory(Failure(Trouble.DISK, reason_of(error)))
        elif str(error) not in self._own_mistakes and is_damaged(self._connection):
            self._recover()
        else:
            self._own_mistakes.add(str(error))  # the check is too slow for every move
            raise error

    def _go_on_in_memory(self, failure: Failure) -> None:
        was_in_memory, self.failure = self.failure is not None, failure
        if was_in_memory and not self.is_unread:
            return
        copy = self._copy_of_file()
        if copy and was_in_memory:
            join(self._connection, copy)
        if copy or not was_in_memory:
            self.generation += self.is_unread or copy is None
            self._connection.close()
            self._connection, self.is_unread = copy or empty_database(), copy is None

    def _copy_of_file(self) -> sqlite3.Connection | None:
        # On a full disk the open connection can still read where a new one could not.
        with suppress(*_FILE_ERRORS):
            if not self.is_unread:
                return copy_in_memory(self._connection)
        with suppress(*_FILE_ERRORS):
            if self.path.exists() and self._may_catch_up:
                with closing(open_for_reading(self.path)) as file:
                    return copy_in_memory(file)
        return None

    def _recover(self) -> None:
        from kapall_qt.storage.recovery import replace_damaged, salvage

        self.backup.wait()
        # Read before closing: the last connection to close folds the log into the bad file.
        sound, from_file, from_backup = salvage(self.path, self.backup.path)
        if self.failure:
            join_changes(self._connection, sound)
        self._connection.close()
        self._connection, self.is_unread = sound, False
        self.failure = Failure(Trouble.DISK, "the file is damaged")
        self.generation += 1
        try:
            aside = replace_damaged(self.path, sound)
        except (OSError, sqlite3.Error) as error:
            self.failure = Failure(Trouble.DISK, reason_of(error))
            return
        incident = Incident.DAMAGED if aside else Incident.MISSING
        self.recoveries.append(
            Recovery(incident, aside, from_file, from_backup, self.backup.made_on)
        )
        self._open(may_recover=False)
