import shutil

import pytest


@pytest.fixture
def quick_compiler(monkeypatch):
    """The C compiler's optimising is most of a build, and the checkout's own build tests it."""
    monkeypatch.setenv("MYPYC_OPT_LEVEL", "0")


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
