"""Checks the art by the pixels that QtSvg draws, and the sounds by their samples."""

import io
import itertools
import os
import re
import struct
import wave
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from resources.art.catalogue import drawings
from resources.art.faces import CORNER_LETTERS, LETTERED
from resources.art.sounds import sounds

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
pytestmark = pytest.mark.usefixtures("qapp")

RESOURCES = Path(__file__).parents[2] / "resources"
RANKS, SUITS = "A23456789TJQK", "SHCD"
COURTS = [rank + suit for rank in "JQK" for suit in SUITS]
# How much of a covered card shows: (top strip in a column, left strip in the draw-3 fan).
STRIPS = {"classic": (58, 66), "large": (77, 95)}
# An ink that the art does not use, so that whatever follows the suit's colour stands out.
PROBE = "#ff00ff"


def read(name):
    return (RESOURCES / name).read_text(encoding="utf-8")


def face(deck, card, language="en"):
    svg, own = read(f"faces/{deck}/{card}.svg"), f"rank-{language}"
    return svg.replace('"#rank-en"', f'"#{own}"') if own in svg else svg


def committed(suffix, *folders):
    paths = (path for folder in folders for path in (RESOURCES / folder).rglob(f"*.{suffix}"))
    return sorted(path.relative_to(RESOURCES).as_posix() for path in paths)


def all_svgs():
    return committed("svg", "faces", "backs", "marks", "icons")


def render(svg, width=250, height=350):
    renderer = QSvgRenderer(svg.encode())
    assert renderer.isValid()
    image = QImage(width, height, QImage.Format.Format_RGBA8888)
    image.fill(0)
    painter = QPainter(image)
    renderer.render(painter)
    painter.end()
    return image


def pixels(image):
    return list(struct.iter_unpack("4B", bytes(image.constBits())))


def probed(svg):
    return re.sub(r' color="#[0-9a-f]{6}"', f' color="{PROBE}"', svg, count=1)


def blots(svg):
    """The bounds (left, top, right, bottom) of each connected patch of the suit's ink."""
    image = render(probed(svg))
    data = bytes(image.constBits())
    patches, above = [], []
    for y in range(350):
        row, here = data[1000 * y : 1000 * (y + 1)], []
        for run in re.finditer(rb"(?:\xff[\x00-\x1f]\xff\xff)+", row):
            left, right = run.start() // 4, run.end() // 4
            patch = [(left, y, right)]
            for start, end, other in above:
                if start <= right and left <= end and other is not patch:
                    patch += other
                    other.clear()
                    above = [(a, b, patch if p is other else p) for a, b, p in above]
                    here = [(a, b, patch if p is other else p) for a, b, p in here]
            patches.append(patch)
            here.append((left, right, patch))
        above = here
    runs = (tuple(zip(*patch, strict=True)) for patch in patches if len(patch) > 3)
    return [(min(lefts), min(ys), max(rights), max(ys) + 1) for lefts, ys, rights in runs]


def difference(first, second):
    """The share of pixels that differ plainly."""
    pairs = zip(first, second, strict=True)
    return sum(max(map(abs, map(int.__sub__, a, b))) > 60 for a, b in pairs) / len(first)


def luminance(colour):
    channels = colour.getRgbF()[:3]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def samples(content):
    with wave.open(io.BytesIO(content)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22050)
        return [value for (value,) in struct.iter_unpack("=h", file.readframes(-1))]


def test_committed_drawings_are_the_generators():
    stale = [name for name, svg in drawings().items() if read(name) != svg]
    assert not stale, "run python -m resources.art"


def test_committed_sounds_are_the_generators():
    for name, content in sounds().items():
        pairs = zip(samples(content), samples((RESOURCES / name).read_bytes()), strict=True)
        # Maths libraries may round the last bit differently.
        assert max(abs(a - b) for a, b in pairs) <= 1, name


def test_only_features_that_qtsvg_draws_correctly_are_used():
    allowed = {"g", "defs", "use", "path", "rect", "circle", "ellipse", "linearGradient", "stop"}
    for name in all_svgs():
        svg = read(name)
        root, *inner = ElementTree.fromstring(svg).iter()
        assert "viewBox" in root.attrib, name
        assert {node.tag.split("}")[1] for node in inner} <= allowed, name
        assert not re.search(r"rgba|hsl|#[0-9a-f]{8}|paint-order|blend|clip|font", svg), name
        assert set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)) <= set(
            re.findall(r' id="([\w-]+)"', svg)
        ), name


def test_cards_fill_the_view_box_and_have_round_corners():
    for name in committed("svg", "faces", "backs"):
        image = render(read(name))
        for x, y in ((0, 175), (249, 175), (125, 0), (125, 349)):
            assert image.pixelColor(x, y).alpha() == 255, name
            assert image.pixelColor(x, y).lightness() < 200, name
        assert image.pixelColor(2, 2).alpha() == 0, name
        assert min(image.pixelColor(3, 175).getRgb()) > 240, name


@pytest.mark.parametrize("suit", SUITS)
def test_number_cards_show_as_many_pips_as_their_rank(suit):
    for count, rank in enumerate(RANKS[1:10], 2):
        found = blots(face("classic", rank + suit))
        pips = [b for b in found if b[0] > 46 and b[2] < 204 and b[1] > 58 and b[3] < 292]
        assert len(pips) == count, rank


@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.parametrize("deck", STRIPS)
def test_a_covered_card_shows_its_whole_rank_and_a_whole_pip(deck, suit):
    strip, fan = STRIPS[deck]
    for rank, language in [
        *((r, "en") for r in RANKS),
        *itertools.product(LETTERED, CORNER_LETTERS),
    ]:
        found = blots(face(deck, rank + suit, language))
        in_strip = [b for b in found if b[1] < strip]
        letters = [b for b in in_strip if b[0] < 125]
        (corner_pip,) = [b for b in in_strip if b[0] >= 125]
        assert max(b[3] for b in in_strip) <= strip, rank
        assert max(b[2] for b in letters) <= fan, rank
        assert max(b[3] for b in letters) - min(b[1] for b in letters) > 0.75 * strip, rank
        assert corner_pip[3] - corner_pip[1] > 0.6 * strip, rank
        assert [b for b in found if strip <= b[1] < 100 and b[2] <= fan], rank


@pytest.mark.parametrize("deck", STRIPS)
def test_every_rank_has_its_own_index_and_letters_follow_the_language(deck):
    def index(rank, language):
        strip, fan = STRIPS[deck]
        return tuple(pixels(render(face(deck, rank + "H", language)).copy(0, 0, fan, strip)))

    english = {rank: index(rank, "en") for rank in RANKS}
    for language, changed in (("is", "AJQ"), ("de", "JQ"), ("fr", "JQK"), ("pl", "")):
        own = {rank: index(rank, language) for rank in RANKS}
        assert len(set(own.values())) == 13
        assert "".join(rank for rank in RANKS if english[rank] != own[rank]) == changed


def test_courts_are_double_headed():
    for card in COURTS:
        upright = pixels(render(face("classic", card), 100, 140))
        assert difference(upright, upright[::-1]) < 0.03, card


def test_courts_differ_in_drawing_and_not_only_in_colour():
    def head(card):
        # With every fill white, only the line work is left.
        svg = re.sub(r'fill="#\w+"', 'fill="#ffffff"', face("classic", card))
        return pixels(render(svg).copy(85, 10, 80, 100))

    heads = {card: head(card) for card in COURTS}
    for first, second in itertools.combinations(COURTS, 2):
        assert difference(heads[first], heads[second]) > 0.1, (first, second)


def test_red_courts_are_warm_and_black_courts_cool():
    for card in COURTS:
        robe = pixels(render(face("classic", card), 50, 70).copy(8, 25, 34, 20))
        warmth = sum(red - blue for red, _, blue, _ in robe) / len(robe)
        assert warmth > 70 if card[1] in "HD" else warmth < 25, card


@pytest.mark.parametrize("deck", STRIPS)
def test_red_and_black_differ_in_greyscale(deck):
    ink = {suit: luminance(render(face(deck, "5" + suit)).pixelColor(215, 34)) for suit in SUITS}
    for red, black in itertools.product("HD", "SC"):
        assert (ink[red] + 0.05) / (ink[black] + 0.05) >= 3
        assert 1 / (ink[red] + 0.05) >= 4.5


def test_marks_and_toolbar_icons_take_the_colour_they_are_given():
    for name in committed("svg", "marks", "icons"):
        if name != "icons/kapall.svg":
            drawn = {p for p in pixels(render(probed(read(name)), 48, 48)) if p[3] == 255}
            assert drawn == {QColor(PROBE).getRgb()}, name


def test_sounds_are_quiet_short_and_free_of_clicks():
    names = committed("wav", "sounds")
    assert [Path(n).stem for n in names] == ["deal", "draw", "place", "refuse", "turn", "win"]
    contents = [(RESOURCES / name).read_bytes() for name in names]
    assert sum(map(len, contents)) < 150_000
    for name, content in zip(names, contents, strict=True):
        values = samples(content)
        assert 0.05 < max(map(abs, values)) / 32768 < 0.25, name
        assert values[0] == values[-1] == 0, name
