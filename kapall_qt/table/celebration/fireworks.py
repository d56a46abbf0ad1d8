"""On New Year's Eve the cards become the houses of Reykjavík, and go up as its rockets.

An ace bursts into its suit, and two rockets of the finale into the eight-petalled rose.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPixmap

from kapall_qt.game.cards import ACE, DECK, Card
from kapall_qt.table.celebration import sparks
from kapall_qt.table.celebration.night import NightShow
from kapall_qt.table.celebration.reykjavik import ROOFS, WATER, City, house, unit_of
from kapall_qt.table.celebration.show import eased
from kapall_qt.table.layout import ASPECT
from kapall_qt.table.scene import TableScene

# Even at the fast pace, fewer than three rockets burst in a second.
_FIRST_LAUNCH, _BETWEEN_LAUNCHES, _FINALE = 2.3, 0.72, 12.0
_BETWEEN_LIGHTS, _SLOWED = 0.06, 0.7
_CLIMB_SECONDS, _REBUILD_SECONDS = 1.05, 0.8
_ROCKETS, _ACE_TURNS = 13, (3, 6, 8, 11)  # before the finale
# Rockets burst clear of the win card, at a share of the width and of the sky, with a radius.
_TARGETS = (
    (0.15, 0.26, 20),
    (0.85, 0.44, 18),
    (0.4, 0.17, 15),
    (0.86, 0.25, 20),
    (0.14, 0.4, 18),
    (0.6, 0.17, 15),
)
_HOUSES_ACROSS = 33
_LARGE = 2560 * 1440  # pixels


class Rocket(NamedTuple):
    launch: float
    target: QPointF
    radius: float
    shell: Callable[[], sparks.Shell]


class Lights(NamedTuple):
    tail: sparks.Tail
    burst: sparks.Burst
    gleam: sparks.Gleam

    def burn(self, age: float) -> None:
        self.burst.set_age(age)
        self.gleam.set_age(age)


class Fireworks(NightShow):
    seconds, stagger = 20.0, 0.035

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._steps = City(self._sky, self._chance).paint()
        width, height = self._bounds.width(), self._bounds.height()
        self._unit = unit_of(width, height)
        self._shore = height - WATER * self._unit
        self._sky_height = min(self._shore, 100 * self._unit)  # A narrow table's bursts keep high.
        self._is_large = math.prod(self._pixels) > _LARGE
        self._house_width = min(width / _HOUSES_ACROSS, 6 * self._unit)
        street = self._chance.sample(DECK, len(DECK))
        self._numbers = {card: number for number, card in enumerate(street)}
        self._plots = {card: self._plot(number) for number, card in enumerate(street)}
        self._rockets: dict[Card, Rocket] = {}
        self._plan_rockets()
        self._lights: dict[Card, Lights] = {}

    def advance_to(self, time: float) -> None:
        super().advance_to(time)
        slowed = []
        for turn, (card, rocket) in enumerate(self._rockets.items()):
            # The lights are made in turn before the first burst, while frames have time to spare.
            if card not in self._lights and time > _FIRST_LAUNCH - 0.2 + turn * _BETWEEN_LIGHTS:
                self._lights[card] = self._make_lights(card, rocket)
            if time < rocket.launch:
                continue
            lights, age = self._lights[card], time - rocket.launch - _CLIMB_SECONDS
            lights.tail.set_age(time - rocket.launch)
            if self._is_large and lights.burst.isVisible() and _SLOWED < age < lights.burst.seconds:
                slowed.append((age, lights))
            else:
                lights.burn(age)
            vanished, rebuilt = eased(age / 0.1 + 1), eased(age / _REBUILD_SECONDS - 1)
            self._sprites[card].setOpacity(1 - vanished + rebuilt)
        # On a large table the bursts that have slowed take turns, one in each frame.
        if slowed:
            age, lights = max(slowed, key=lambda each: each[0] - each[1].burst.age)
            lights.burn(age)

    def _plot(self, number: int) -> QPointF:
        """Every other house stands in a street that is higher up."""
        x = self._bounds.width() * (number + 0.5) / len(DECK)
        rise = self._chance.uniform(0.6, 0.95) * (number % 2) + (ASPECT + 0.5) / 2
        return QPointF(x, self._shore - rise * self._house_width)

    def _plan_rockets(self) -> None:
        chance, width = self._chance, self._bounds.width()
        aces = chance.sample([card for card in DECK if card.rank == ACE], len(_ACE_TURNS))
        is_mirrored = chance.random() < 0.5
        for turn in range(_ROCKETS):
            *shares, radius = _TARGETS[turn % len(_TARGETS)]
            across, down = (share + chance.uniform(-0.02, 0.02) for share in shares)
            target = QPointF(
                width * (1 - across if is_mirrored else across), down * self._sky_height
            )
            launch = _FIRST_LAUNCH + turn * _BETWEEN_LAUNCHES + chance.uniform(-0.08, 0.08)
            if turn in _ACE_TURNS:
                card = aces.pop()
                shell = partial(sparks.suit_shell, card.suit, chance)
            else:
                card = self._house_under(target, launch)
                shell = partial(sparks.willow if turn % 3 == 1 else sparks.peony, chance)
            self._rockets[card] = Rocket(launch, target, radius * self._unit, shell)
        finale = (
            (0.17, 0.29, 25, partial(sparks.rose, (sparks.GOLD, sparks.RED), turn=36)),
            (0.83, 0.29, 25, partial(sparks.rose, (sparks.SILVER, sparks.BLUE), turn=-36)),
            (0.41, 0.15, 13, partial(sparks.willow, chance)),
            (0.59, 0.15, 13, partial(sparks.willow, chance)),
        )
        for turn, (across, down, radius, shell) in enumerate(finale):
            target, launch = (
                QPointF(width * across, down * self._sky_height),
                _FINALE + turn * _BETWEEN_LAUNCHES,
            )
            rocket = Rocket(launch, target, radius * self._unit, shell)
            self._rockets[self._house_under(target, launch)] = rocket

    def _house_under(self, target: QPointF, launch: float) -> Card:
        """Return the nearest house that has not been a rocket, and has landed by the launch."""
        free = (
            card
            for card in DECK
            if card.rank != ACE and card not in self._rockets and self._lands_by(card, launch)
        )
        return min(free, key=lambda card: abs(self._plots[card].x() - target.x()))

    def _make_lights(self, card: Card, rocket: Rocket) -> Lights:
        chance, unit, shell = self._chance, self._unit, rocket.shell()
        foot = QPointF(0, self._house_width)
        path = partial(_climb, self._plots[card] + foot, rocket.target + foot)
        water = QRectF(
            rocket.target.x() - rocket.radius, self._shore, 2 * rocket.radius, WATER * unit
        )
        lights = Lights(
            sparks.Tail(path, _CLIMB_SECONDS, unit, chance),
            sparks.Burst(shell, rocket.target, rocket.radius, unit, self._ratio),
            sparks.Gleam(shell, water, self._ratio, chance),
        )
        for light in lights:
            light.setParentItem(self)
        return lights

    def _picture_of(self, card: Card) -> QPixmap:
        face, roof = self._small_face(card, self._house_width), self._chance.choice(ROOFS)
        return house(face, QColor(roof), is_far=self._numbers[card] % 2 == 1)

    def _depth_of(self, card: Card) -> float:
        return 2 - self._numbers[card] % 2

    def _place_of(self, card: Card, time: float) -> QPointF:
        rocket = self._rockets.get(card)
        if rocket and 0 < (share := (time - rocket.launch) / _CLIMB_SECONDS) < 1:
            return _climb(self._plots[card], rocket.target, share)
        return self._plots[card]


def _climb(start: QPointF, target: QPointF, share: float) -> QPointF:
    """A rocket leaves straight up, and leans towards its target as it slows."""
    way = target - start
    return start + QPointF(way.x() * share**2, way.y() * math.sin(share**1.4 * math.pi / 2))
