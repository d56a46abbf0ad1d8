import os
import re
import subprocess
import sys

from tests.support.desktop import ROOT, require


def test_one_command_makes_every_picture_of_the_readme_and_the_manual(tmp_path):
    require("Xvfb", "openbox", "convert")
    no_desktop = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-m", "tests.gallery", tmp_path]
    subprocess.run(command, cwd=ROOT, env=no_desktop, check=True, timeout=300)
    page = "".join((ROOT / name).read_text("utf-8") for name in ("README.md", "docs/manual.md"))
    assert {path.name for path in tmp_path.iterdir()} == set(re.findall(r"gallery/(.+?)\)", page))
