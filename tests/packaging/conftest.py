import shutil

import pytest


@pytest.fixture(scope="session")
def wine_prefix(tmp_path_factory):
    from tests.packaging.wine import Windows

    with Windows(tmp_path_factory.mktemp("wine") / "prefix") as windows:
        yield windows


@pytest.fixture
def windows(wine_prefix):
    """With Kapall installed and never started."""
    if not (wine_prefix.installed / "kapall.exe").exists():
        wine_prefix.install()
    shutil.rmtree(wine_prefix.data, ignore_errors=True)
    return wine_prefix
