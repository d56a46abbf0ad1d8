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
_FIRST_LAUNCH, _BETWEEN_LAUNCHES, _FINALE = 2.2, 0.7, 12.6
_BETWEEN_LIGHTS = 0.06
_CLIMB_SECONDS, _REBUILD_SECONDS = 1.05, 0.8
_ROCKETS, _ACE_TURNS = 14, (3, 6, 9, 12)  # before the finale
# Rockets burst at these shares of the width and the sky's height, clear of the win card.
_TARGETS = ((0.17, 0.27), (0.84, 0.44), (0.39, 0.19), (0.85, 0.25), (0.14, 0.4), (0.62, 0.19))
_HOUSES_ACROSS = 33


class Rocket(NamedTuple):
    launch: float
    target: QPointF
    radius: float
    shell: Callable[[], sparks.Shell]


class Fireworks(NightShow):
    seconds, stagger = 19.8, 0.025

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._steps = City(self._sky, self._chance).paint()
        width, height = self._bounds.width(), self._bounds.height()
        self._unit = unit_of(width, height)
        self._shore = height - WATER * self._unit
        self._house_width = min(width / _HOUSES_ACROSS, 6 * self._unit)
        street = self._chance.sample(DECK, len(DECK))
        self._numbers = {card: number for number, card in enumerate(street)}
        self._plots = {card: self._plot(number) for number, card in enumerate(street)}
        self._rockets: dict[Card, Rocket] = {}
        self._plan_rockets()
        self._frames = 0
        self._lights: dict[Card, list[tuple[float, sparks.Light]]] = {}

    def advance_to(self, time: float) -> None:
        super().advance_to(time)
        self._frames += 1
        for turn, (card, rocket) in enumerate(self._rockets.items()):
            # The lights are made in turn before the first burst, while frames have time to spare.
            if card not in self._lights and time > _FIRST_LAUNCH - 0.2 + turn * _BETWEEN_LIGHTS:
                self._lights[card] = self._make_lights(card, rocket)
            if (age := time - rocket.launch) < 0:
                continue
            for delay, light in self._lights[card]:
                light.set_age(age - delay, may_rest=(self._frames + turn) % 2 == 0)
            vanished = eased((age - _CLIMB_SECONDS) / 0.12 + 1)
            rebuilt = eased((age - _CLIMB_SECONDS) / _REBUILD_SECONDS - 1)
            self._sprites[card].setOpacity(1 - vanished + rebuilt)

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
            across, down = (each + chance.uniform(-0.03, 0.03) for each in _TARGETS[turn % 6])
            target = QPointF(width * (1 - across if is_mirrored else across), down * self._shore)
            launch = _FIRST_LAUNCH + turn * _BETWEEN_LAUNCHES + chance.uniform(-0.08, 0.08)
            if turn in _ACE_TURNS:
                card = aces.pop()
                shell = partial(sparks.suit_shell, card.suit, chance)
            else:
                card = self._house_under(target, launch)
                shell = partial(sparks.willow if turn % 3 == 1 else sparks.peony, chance)
            self._rockets[card] = Rocket(launch, target, self._unit * chance.uniform(17, 21), shell)
        finale = (
            (0.17, 0.29, 25, partial(sparks.rose, (sparks.GOLD, sparks.RED), turn=36)),
            (0.83, 0.29, 25, partial(sparks.rose, (sparks.SILVER, sparks.BLUE), turn=-36)),
            (0.42, 0.15, 15, partial(sparks.willow, chance)),
            (0.58, 0.15, 15, partial(sparks.willow, chance)),
        )
        for turn, (across, down, radius, shell) in enumerate(finale):
            target, launch = (
                QPointF(width * across, down * self._shore),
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

    def _make_lights(self, card: Card, rocket: Rocket) -> list[tuple[float, sparks.Light]]:
        """Return the rocket's lights, each with its seconds from the launch."""
        chance, unit, shell = self._chance, self._unit, rocket.shell()
        foot = QPointF(0, self._house_width)
        path = partial(_climb, self._plots[card] + foot, rocket.target + foot)
        water = QRectF(
            rocket.target.x() - rocket.radius, self._shore, 2 * rocket.radius, WATER * unit
        )
        lights: list[tuple[float, sparks.Light]] = [
            (0, sparks.Tail(path, _CLIMB_SECONDS, unit, chance)),
            (
                _CLIMB_SECONDS - 0.05,
                sparks.Burst(shell, rocket.target, rocket.radius, unit, self._ratio),
            ),
            (_CLIMB_SECONDS, sparks.Gleam(shell, water, self._ratio, chance)),
        ]
        for _, light in lights:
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
