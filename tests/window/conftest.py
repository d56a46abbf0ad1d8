import pytest

from tests.support.desktop import Desktop, require


@pytest.fixture
def desktop(tmp_path):
    require("Xvfb", "openbox", "xdotool")
    with Desktop(tmp_path / "data") as running:
        yield running
