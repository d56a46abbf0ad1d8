"""`kapall export` and `kapall import`."""

import json
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from kapall_qt.cli import main
from kapall_qt.game.session import Setup
from kapall_qt.storage import archive, importing
from kapall_qt.storage.history import entries
from kapall_qt.storage.instance import Instance
from kapall_qt.storage.settings import Settings, load_settings, save_settings
from tests.support.games import DATA
from tests.support.machines import Machine, contents
from tests.support.store import record, record_win
from tests.support.system import needs_posix
from tests.support.transfer_kills import kill_transfers

PICTURE = "fef02d47fcac858e.jpg"


@pytest.fixture
def here(tmp_path):
    return Machine(tmp_path / "here").play(1, 2)


@pytest.fixture
def there(tmp_path):
    return Machine(shutil.copytree(DATA / "released-3", tmp_path / "there"))


def outcomes(machine):
    return {game.deal: game.outcome for game in machine.read(entries)}


def test_a_new_computer_gets_everything(there, tmp_path):
    new = Machine(tmp_path / "not" / "there yet")
    assert json.loads(new.command("import", there.export(), "--json")) == {
        "added": 3,
        "continued": 0,
        "known": 0,
    }
    for command in (["show"], ["stats", "--json"], ["stats", "--csv"]):
        assert new.command(*command) == there.command(*command)
    assert new.read(contents) == there.read(contents)
    judgements = [
        m.read(lambda c: c.execute("SELECT * FROM judgements").fetchall()) for m in (new, there)
    ]
    assert judgements[0] == judgements[1] != []
    assert load_settings(new.paths.settings) == load_settings(there.paths.settings)._replace(
        geometry=""
    )
    assert (new.paths.pictures / PICTURE).read_bytes() == (
        there.paths.pictures / PICTURE
    ).read_bytes()
    assert not list(new.paths.data.glob("games.backup-*"))


def test_an_export_that_was_made_on_linux_imports_everywhere(there, tmp_path):
    new = Machine(tmp_path / "new")
    assert new.take(DATA / "export-from-linux.zip") == (3, 0, 0)
    assert (new.paths.pictures / PICTURE).exists()
    assert new.take(there.paths.data) == (0, 0, 3)


def test_a_profile_with_games_keeps_its_settings_and_backs_up_first(here, there):
    save_settings(here.paths.settings, Settings(felt="ocean"))
    assert "kept in" in here.command("import", there.export())
    assert load_settings(here.paths.settings) == Settings(felt="ocean")
    assert (here.paths.pictures / PICTURE).exists()
    (backup,) = here.paths.data.glob("games.backup-*")
    with closing(sqlite3.connect(backup)) as before:
        assert [game.deal for game in entries(before)] == [1, 2]


def test_importing_again_changes_no_file(here, there):
    here.take(file := there.export())
    before = here.files()
    assert (here.take(file), here.take(here.paths.data)) == ((0, 0, 3), (0, 0, 5))
    assert here.files() == before


@pytest.mark.parametrize(
    ("last_here", "under_way"),
    [
        (lambda store: record(store, setup=Setup(5)), 5),
        (lambda store: record(store, [], Setup(5, is_named=True)), None),
        (lambda store: record(store, [], Setup(5)), 12),
        (record_win, 12),
    ],
    ids=["begun", "typed", "untouched", "won"],
)
def test_their_game_is_under_way_only_if_none_is_begun_here(tmp_path, last_here, under_way):
    here = Machine(tmp_path / "here")
    with here.store() as store:
        last_here(store)
    here.take(Machine(tmp_path / "there").play(11, 12))
    found = [deal for deal, outcome in outcomes(here).items() if outcome == "under way"]
    assert found == [under_way] * bool(under_way)


def test_a_game_that_was_left_here_does_not_come_back_to_the_table(here, tmp_path):
    old = here.export()
    with here.store() as store:
        record(store, [], Setup(5))
    assert here.take(old) == (0, 0, 2)
    assert outcomes(here) == {1: "lost", 2: "lost"}


@needs_posix("copying of open files")
def test_a_database_comes_with_the_log_beside_it(here, tmp_path):
    with Machine(tmp_path / "there").play(11).store() as store:
        record(store, setup=Setup(12))
        for end in ("", "-wal"):
            shutil.copy(f"{store.database.path}{end}", tmp_path / f"laptop.db{end}")
    assert here.take(tmp_path / "laptop.db") == (2, 0, 0)
    assert sorted(each.name for each in tmp_path.glob("laptop*")) == ["laptop.db", "laptop.db-wal"]


def test_a_data_folder_that_a_person_has_zipped_is_read(here, there, tmp_path):
    zipped = shutil.make_archive(tmp_path / "zipped", "zip", tmp_path, "there")
    assert (here.take(zipped), (here.paths.pictures / PICTURE).exists()) == ((3, 0, 0), True)


def zip_of(file, members):
    with zipfile.ZipFile(file, "w") as zipped:
        for name, content in members.items():
            zipped.writestr(name, content)
    return file


def changed(data, at, value):
    return data[:at] + value + data[at + len(value) :]


def declaring_five_gigabytes(file, games):
    with zipfile.ZipFile(file, "w") as zipped:
        zipped.writestr("games.sqlite3", games)
        zipped.filelist[0].file_size = 5 * 10**9


def foreign_database(file, _):
    with closing(sqlite3.connect(file)) as other:
        other.execute("CREATE TABLE games (id)")


BAD_FILES = {
    "no such file": lambda file, games: None,
    "is empty": lambda file, games: file.touch(),
    "holds no games.sqlite3": lambda file, games: file.mkdir(),
    "not an export: text": lambda file, games: file.write_text("kapall 1\ndeal: 1\n"),
    "not an export: a zip": lambda file, games: zip_of(file, {"letter.txt": "Hello"}),
    "not an export: a database": foreign_database,
    "cut short: a zip": lambda file, games: file.write_bytes(
        zip_of(file, {"games.sqlite3": games}).read_bytes()[:9000]
    ),
    "cut short: a database": lambda file, games: file.write_bytes(games[:9000]),
    "newer Kapall: a zip": lambda file, games: zip_of(
        file, {"games.sqlite3": changed(games, 63, b"\x63")}
    ),
    "newer Kapall: a database": lambda file, games: file.write_bytes(changed(games, 63, b"\x63")),
    "too large: its games": declaring_five_gigabytes,
    "too large: its files": lambda file, games: zip_of(
        file, {"games.sqlite3": games} | dict.fromkeys(map(str, range(archive.MOST_FILES)), "")
    ),
}
LATER_FAULTS = {
    "cut short or damaged": lambda file, games: file.write_bytes(
        changed(zip_of(file, {"games.sqlite3": games}).read_bytes(), 20_000, b"flipped")
    ),
    "games is damaged": lambda file, games: file.write_bytes(changed(games, 4096, b"\xff" * 9000)),
}


@pytest.mark.parametrize("cause", BAD_FILES | LATER_FAULTS)
def test_a_bad_file_is_refused_by_its_cause_with_nothing_changed(here, tmp_path, capsys, cause):
    games = (DATA / "released-3" / "games.sqlite3").read_bytes()
    (BAD_FILES | LATER_FAULTS)[cause](file := tmp_path / "bad", games)
    before = here.files()
    for folder in (here.paths.data, tmp_path / "new"):
        assert main(["import", str(file), "--data-dir", str(folder)]) == 2
        out, err = capsys.readouterr()
        assert (out, err.count("\n")) == ("", 1)
        assert cause.partition(":")[0] in err
    assert here.files() == before
    assert cause in LATER_FAULTS or not (tmp_path / "new").exists()


def test_nothing_in_an_archive_is_written_outside_the_data_folder(here, tmp_path):
    strays = ["../stray", "pictures/../../stray", "pictures/../stray", "pictures\\..\\..\\stray"]
    members = dict.fromkeys([*strays, str(tmp_path / "stray"), "pictures/stray.exe"], "stray")
    games = (DATA / "released-3" / "games.sqlite3").read_bytes()
    assert here.take(zip_of(tmp_path / "odd.zip", members | {"games.sqlite3": games})) == (3, 0, 0)
    assert list(tmp_path.rglob("*stray*")) == []


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere/records.zip", "No such file or directory"),
        ("here", "it is a folder"),
        ("here/games.sqlite3", "cannot take the place"),
        ("here/games.backup.sqlite3", "cannot take the place"),
    ],
)
def test_an_export_that_cannot_be_written_says_why(here, tmp_path, capsys, name, cause):
    before = here.files()
    assert main(["export", str(tmp_path / name), "--data-dir", str(here.paths.data)]) == 2
    assert cause in capsys.readouterr().err
    assert here.files() == before


def test_damaged_games_and_a_mistyped_folder_leave_the_last_export_as_it_is(here, tmp_path, capsys):
    file = here.export()
    good, games = file.read_bytes(), here.paths.database.read_bytes()
    # This is the scoring of deal 1. Every copy is changed, since freed space may hold stale ones.
    here.paths.database.write_bytes(games.replace(b"1none", b"1nine"))
    for folder, cause in ((here.paths.data, "damaged"), (tmp_path / "typo", "no such data folder")):
        assert main(["export", str(file), "--data-dir", str(folder)]) == 2
        assert cause in capsys.readouterr().err
    assert (file.read_bytes(), list(tmp_path.glob(".*"))) == (good, [])


def test_one_import_runs_at_a_time_and_none_beside_another_version(
    here, there, capsys, monkeypatch
):
    command = ["import", str(there.paths.data), "--data-dir", str(here.paths.data)]
    with importing.workspace(here.paths):
        assert (main(command), "another import" in capsys.readouterr().err) == (2, True)
    with monkeypatch.context() as patch:
        patch.setattr("kapall_qt.storage.instance.__version__", "3.0.0")
        (window := Instance(here.paths)).claim()
    assert (main(command), "another version" in capsys.readouterr().err) == (2, True)
    window.release()
    assert here.deals == [1, 2]


def test_neither_command_needs_qt(here, tmp_path):
    script = (
        "import sys; sys.modules['PySide6'] = None\n"
        "from kapall_qt.cli import main; sys.exit(main())"
    )
    for command, folder in (("export", here.paths.data), ("import", tmp_path / "new")):
        arguments = [command, tmp_path / "records.zip", "--data-dir", folder]
        subprocess.run([sys.executable, "-c", script, *arguments], check=True)
    assert Machine(tmp_path / "new").deals == [1, 2]


def test_kills_lose_nothing_and_leave_nothing_half_done(tmp_path):
    assert kill_transfers(tmp_path, kills=8, seed=1).total() == 8
