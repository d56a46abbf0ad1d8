"""What a version tag publishes, with a stand-in for GitHub's command."""

import os
import re
import subprocess
import sys
from fnmatch import fnmatch

import pytest

from resources.packaging.shipped_resources import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="releases are made on Linux")
DOWNLOADS = {
    "kapall-setup.exe",
    "kapall_1.2.3_amd64.deb",
    "kapall-1.2.3-linux-x86_64.tar.gz",
    "kapall-1.2.3-darwin-arm64.tar.gz",
    "kapall-1.2.3-windows-amd64.zip",
}


def release(folder, tag, files):
    """The exit status, and the words that `gh` was given."""
    for name in files:
        (folder / name).touch()
    (folder / "gh").write_text('#!/bin/sh\necho "$@"\n')
    (folder / "gh").chmod(0o755)
    command = ["bash", ROOT / ".ci" / "release", tag, folder]
    path = f"{folder}:{os.defpath}"
    result = subprocess.run(command, env={"PATH": path}, capture_output=True, text=True)
    return result.returncode, result.stdout.split()


def test_a_tag_publishes_every_download_that_the_readme_names(tmp_path):
    status, words = release(tmp_path, "v1.2.3", DOWNLOADS)
    assert (status, words[:3]) == (0, ["release", "create", "v1.2.3"])
    assert set(words) >= DOWNLOADS
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    named = re.findall(r"kapall[-_][\w*.-]*\.(?:exe|deb|gz|zip)", readme)
    assert named
    assert all(any(fnmatch(word, name) for word in words) for name in named)


def test_a_tag_of_another_version_publishes_nothing(tmp_path):
    assert release(tmp_path, "v1.2.4", DOWNLOADS) == (1, [])


@pytest.mark.parametrize("missing", sorted(DOWNLOADS))
def test_no_release_lacks_a_download(missing, tmp_path):
    assert release(tmp_path, "v1.2.3", DOWNLOADS - {missing}) == (1, [])
