"""What goes into the wheel and the executable, as far as that shows without building them."""

import grimp
import pytest
from PySide6.QtGui import QImage

from resources.packaging.bundle import icon, trim
from resources.packaging.shipped_resources import ROOT, shipped_resources


def test_every_resource_is_shipped_or_is_the_source_of_one():
    left_out = {
        path
        for path in (ROOT / "resources").rglob("*.*")
        if path not in shipped_resources()
        and path.suffix not in (".py", ".pyc", ".ts")
        and not path.is_relative_to(ROOT / "resources" / "packaging")
        and not path.name.startswith((".", "glossary_"))
    }
    assert not left_out


def test_the_executable_leaves_out_no_module_that_kapall_imports():
    imports = grimp.build_graph(
        "kapall_qt",
        include_external_packages=True,
        exclude_type_checking_imports=True,
        cache_dir=None,
    )
    assert imports.modules.isdisjoint(trim.UNUSED_MODULES)


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_the_icon_is_drawn_for_other_systems(platform, tmp_path, qapp):
    image = QImage(icon.for_this_system(tmp_path, platform))
    assert image.width() >= 256
    assert image.pixelColor(image.rect().center()).alpha() == 255
