import json

import pytest

from kapall_qt.storage.settings import Settings, load_settings, save_settings


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b'{"draw": 3, "passes": 2, "sound": "yes", "felt": "ocean"}', Settings(3, felt="ocean")),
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
    assert json.loads(path.read_text()).items() >= {"version": 3, "draw": 3}.items()
