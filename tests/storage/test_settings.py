import json

import pytest

from kapall_qt.storage.settings import Flaw, Settings, load_settings, save_settings


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b'{"draw": 3, "passes": 2, "sound": "loud", "felt": "ocean"}', Settings(3, felt="ocean")),
        (
            b'{"draw": true, "passes": 1.5, "speed": [], "auto_turn": true}',
            Settings(auto_turn=True),
        ),
        (b'{"draw": 3, "passes": oops, "sound": true, "langua', Settings()),
        ('{"draw": 3}'.encode("utf-16"), Settings(3)),
        (b'\xef\xbb\xbf{"draw": 3}', Settings(3)),
        (b'{"geometry": "\\ud800"}', Settings()),
        (b'{"draw": "3", "passes": 1.0, "scoring": " Timed"}', Settings(3, 1, "timed")),
        (b"[3]", Settings()),
        (b"[" * 50_000, Settings()),
        (b"\xff\x00\x81", Settings()),
    ],
    ids=range(10),
)
def test_damaged_settings_fall_back_one_by_one(tmp_path, content, expected):
    (tmp_path / "settings.json").write_bytes(content)
    assert load_settings(tmp_path / "settings.json") == expected


def test_saving_keeps_the_keys_of_a_newer_version(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"version": 9, "jokers": true}')
    save_settings(path, Settings(3, passes=1))
    assert json.loads(path.read_text()).items() >= {"version": 9, "jokers": True}.items()
    assert load_settings(path) == Settings(3, passes=1)


def test_saving_raises_an_older_version(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"version": 1, "draw": 3}')
    save_settings(path, load_settings(path))
    assert json.loads(path.read_text()).items() >= {"version": 4, "draw": 3}.items()


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b'{\r\n"draw": 3,\r\n"sound": true,\r\n}', (Flaw.SYNTAX, 3, ())),
        (b'{\n"draw": 3\n"sound": true\n}', (Flaw.SYNTAX, 2, ())),
        (b'{\n"draw": 3,\n"felt": ocean\n}', (Flaw.SYNTAX, 3, ())),
        (b'{"draw": 3}' + b" " * 70_000, (Flaw.TOO_LARGE, 0, ())),
        (b"", (Flaw.NO_OBJECT, 0, ())),
        (b"[3]", (Flaw.NO_OBJECT, 0, ())),
        (b'{"draw": 2, "felt": "pink", "sound": true}', (Flaw.VALUES, 0, ("draw", "felt"))),
    ],
    ids=range(7),
)
def test_a_file_with_a_fault_is_kept_aside_once(tmp_path, content, fault):
    (path := tmp_path / "settings.json").write_bytes(content)
    found = save_settings(path, load_settings(path))
    assert (found[:3], found.kept_as.read_bytes()) == (fault, content)
    assert save_settings(path, Settings(3)) is None
    assert set(tmp_path.iterdir()) == {path, found.kept_as}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_as_people_type_them_read_like_clean_ones(tmp_path, encoding):
    text = '{"Draw": "3", "passes": "unlimited", "auto turn": "Yes", "felt": "Ocean ", "þ": 1}\r\n'
    (path := tmp_path / "settings.json").write_bytes(text.encode(encoding))
    assert load_settings(path) == Settings(3, auto_turn=True, felt="ocean")
    assert save_settings(path, Settings()) is None
