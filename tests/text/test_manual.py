import re

from resources.packaging.shipped_resources import ROOT
from tests.support.catalogues import catalogue

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_every_control_that_the_manual_names_is_in_the_window():
    texts = (source.replace("&", "").replace("’", "'") for _, source in catalogue("is"))
    shown = {re.sub(r"\{\w+\}", "N", text).rstrip(":…") for text in texts}
    manual = " ".join((ROOT / "docs/manual.md").read_text("utf-8").split())
    bold = re.findall(r"\*\*(.+?)\*\*", re.sub(r"\d+", "N", manual))
    names = {name for each in bold if not each.endswith(".") for name in each.split(" > ")}
    assert len(names) > 50
    assert {name for name in names if re.search("[a-z]", name)} - shown == set()


def test_every_link_between_the_pages_leads_somewhere():
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            if anchor:
                headings = re.findall(r"^#+ (.+)", target.read_text("utf-8").lower(), re.MULTILINE)
                assert anchor in [each.replace(" ", "-") for each in headings], (page.name, anchor)
