"""A settings file that is edited by hand, before the launch or during it."""

from kapall_qt.control.preferences import Preferences
from kapall_qt.storage.files import find_paths
from kapall_qt.storage.settings import load_settings
from kapall_qt.ui.messages.banners import Notice
from tests.solver.processes import linux_only
from tests.support.system import permissions_enforced

STRAY_COMMA = '{\n  "draw": 3,\n  "felt": "ocean",\n}\n'


def test_a_stray_comma_is_named_by_its_line_and_the_file_is_kept(launch, tmp_path):
    (folder := tmp_path / "data").mkdir()
    (folder / "settings.json").write_text(STRAY_COMMA)
    player = launch()
    player.keys("D")
    (kept,) = folder.glob("settings.damaged-*.json")
    assert player.banner(Notice.SETTINGS) == (
        f"The settings file has a mistake in line 3, and is not used. The file is kept as {kept}."
    )
    assert launch().banner(Notice.SETTINGS) is None
    assert kept.read_text() == STRAY_COMMA


def test_a_value_that_is_not_understood_is_named_and_the_rest_is_used(launch):
    player = launch(felt="ocean", speed="brisk")
    assert "gives for speed." in player.banner(Notice.SETTINGS)
    assert player.scene.look.felt == "ocean"


def test_a_file_that_is_broken_in_play_costs_no_setting(launch):
    player = launch(felt="heather")
    player.paths.settings.write_text(STRAY_COMMA)
    player.parts.preferences.update(sound=True)
    assert "line 3" in player.banner(Notice.SETTINGS)
    assert load_settings(player.paths.settings).felt == "heather"


def test_an_edit_made_in_play_is_not_overwritten(launch):
    player = launch(felt="heather")
    player.paths.settings.write_text('{"felt": "ocean"}')
    assert launch().scene.look.felt == "ocean"


@linux_only
def test_a_file_that_could_not_be_read_at_the_launch_is_not_reset(qapp, tmp_path):
    paths = find_paths(tmp_path)
    paths.settings.write_text('{"felt": "ocean"}')
    paths.settings.chmod(0)
    with permissions_enforced():
        preferences = Preferences(paths)
        preferences.update(sound=True)
    assert preferences.failure
    paths.settings.chmod(0o644)
    preferences.catch_up()
    assert preferences.current == load_settings(paths.settings)
    assert (preferences.current.felt, preferences.current.sound) == ("ocean", True)
