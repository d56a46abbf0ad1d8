"""Who the twelve figures are: each one's face, hair, headgear, garment and attribute."""

from typing import NamedTuple

from ..palette import BLUE, ICE, NAVY, SCARLET, WINE
from ..svg import at, group
from . import attributes, garments, hair, headgear
from .hair import CHESTNUT, COPPER, FLAX, RAVEN, SNOW, UMBER
from .heads import ear, man, profile, woman
from .pen import SKIN, WOOD, Livery

LIVERIES = {
    "S": Livery(NAVY, BLUE, ICE),
    "H": Livery(WINE, SCARLET, "#f6b9a8"),
    "C": Livery("#123c42", "#237a72", "#a8dac9"),
    "D": Livery("#9c2420", "#ea7426", "#fbd58a"),
}
_BLUE_EYES, _GREEN_EYES, _BROWN_EYES = "#4a86c0", "#4c8f6a", "#8a5a2e"


class Figure(NamedTuple):
    behind: str
    head: str
    garment: str
    held: str
    looks_right: bool = False


def _left(thing: str, sleeve: str) -> str:
    """Tall things stand between the rank and the head."""
    return group(thing, attributes.hand(sleeve), transform=at(-54, 141, angle=1))


def _right(thing: str, sleeve: str, glove: str = SKIN) -> str:
    """Shorter things fit under the corner pip."""
    return group(thing, attributes.hand(sleeve, glove), transform=at(70, 153, angle=5))


def _spades(livery: Livery) -> dict[str, Figure]:
    return {
        "K": Figure(
            hair.mane(SNOW),
            man(_BLUE_EYES, SNOW.strands, stern=True)
            + hair.forked_beard(SNOW)
            + hair.temple(SNOW)
            + headgear.trefoil_crown(livery),
            garments.fur_mantle(livery),
            _left(attributes.sword(livery), livery.main),
        ),
        "Q": Figure(
            hair.backdrop(RAVEN),
            woman(_BLUE_EYES, RAVEN.body)
            + hair.tresses(RAVEN)
            + hair.parted(RAVEN)
            + headgear.ice_crown(livery),
            garments.feather_cloak(livery),
            _right(attributes.raven(livery), livery.dark),
            looks_right=True,
        ),
        "J": Figure(
            "",
            profile(_BLUE_EYES, FLAX.strands) + hair.profile_hair(FLAX) + headgear.helmet(livery),
            garments.mail_shirt(livery),
            _left(attributes.spear(livery), livery.dark)
            + group(attributes.shield(livery), transform=at(70, 150)),
            looks_right=True,
        ),
    }


def _hearts(livery: Livery) -> dict[str, Figure]:
    return {
        "K": Figure(
            hair.mane(COPPER),
            man(_GREEN_EYES, COPPER.strands)
            + hair.curly_beard(COPPER)
            + hair.temple(COPPER)
            + headgear.arched_crown(livery),
            garments.ermine_cape(livery),
            _right(attributes.horn(livery), livery.main),
            looks_right=True,
        ),
        "Q": Figure(
            headgear.veil() + hair.backdrop(FLAX),
            woman(_BLUE_EYES, FLAX.strands)
            + hair.tresses(FLAX)
            + hair.parted(FLAX)
            + headgear.skaut(livery),
            garments.embroidered_jacket(livery),
            _right(attributes.flower(livery), livery.dark),
        ),
        "J": Figure(
            hair.bob(CHESTNUT),
            man(_BROWN_EYES, CHESTNUT.body)
            + hair.fringe(CHESTNUT)
            + headgear.feathered_cap(livery),
            garments.banded_sweater(livery),
            _right(attributes.lyre(livery), livery.dark),
            looks_right=True,
        ),
    }


def _clubs(livery: Livery) -> dict[str, Figure]:
    return {
        "K": Figure(
            hair.mane(UMBER),
            man(_GREEN_EYES, UMBER.body, stern=True)
            + hair.plaited_beard(UMBER)
            + hair.temple(UMBER)
            + headgear.chessman_crown(livery),
            garments.knotted_mantle(livery),
            _right(attributes.hammer(livery), livery.dark),
        ),
        "Q": Figure(
            "",
            woman(_GREEN_EYES, CHESTNUT.body) + hair.parted(CHESTNUT) + headgear.faldur(livery),
            garments.laced_bodice(livery),
            _right(attributes.distaff(livery), livery.dark),
            looks_right=True,
        ),
        "J": Figure(
            "",
            man(_BLUE_EYES, COPPER.strands)
            + hair.fringe(COPPER)
            + ear(23)
            + headgear.tassel_cap(livery),
            garments.peaked_sweater(livery),
            _left(attributes.oar(livery), livery.main),
        ),
    }


def _diamonds(livery: Livery) -> dict[str, Figure]:
    return {
        "K": Figure(
            "",
            profile(_BLUE_EYES, FLAX.strands)
            + hair.profile_beard(FLAX)
            + hair.profile_hair(FLAX)
            + headgear.rayed_crown(livery),
            garments.pinned_cloak(livery),
            _right(attributes.axe(livery), livery.dark),
        ),
        "Q": Figure(
            "",
            hair.plait("M-24 8Q-29 30 -28 52", 6, COPPER)
            + woman(_GREEN_EYES, COPPER.strands)
            + hair.plait("M25 10Q29 30 28 52", 6, COPPER)
            + hair.parted(COPPER)
            + headgear.rose_crown(livery),
            garments.apron_dress(livery),
            _right(attributes.key(livery), livery.dark),
        ),
        "J": Figure(
            hair.bob(RAVEN),
            man(_BROWN_EYES, RAVEN.body) + hair.fringe(RAVEN) + headgear.fur_hat(livery),
            garments.dagged_hood(livery),
            _right(attributes.falcon(livery), livery.dark, WOOD),
            looks_right=True,
        ),
    }


def figure(rank: str, suit: str) -> Figure:
    family = {"S": _spades, "H": _hearts, "C": _clubs, "D": _diamonds}[suit]
    return family(LIVERIES[suit])[rank]
