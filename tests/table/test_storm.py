import random

import pytest
from PySide6.QtCore import QPoint, Qt

from kapall_qt.game.moves import PILES, cards_in, legal_moves
from kapall_qt.game.session import Game
from kapall_qt.storage.instance import Launch
from tests.support.games import winning_moves, won_game
from tests.support.player import LEFT, RIGHT

KEYS = [*"DWF1234567HALS", "Up", "Down", "Left", "Right", "Space", "Return", "Esc"]
KEYS += ["Ctrl+Z", "Ctrl+Y", "Ctrl+F", "Shift+L"]
SWITCHES = ("auto_turn", "auto_safe", "one_click", "left_handed")
# Any two switches meet in all four ways. The last two storms begin just before a win.
SETTINGS = ("0000", "1110", "1101", "1011", "0111")


@pytest.mark.parametrize("seed", range(len(SETTINGS)))
def test_a_storm_of_input_leaves_the_scene_equal_to_the_model(launch, seed):
    chance, draw = random.Random(seed), 1 + seed % 2 * 2
    random.seed(seed)
    near_the_end = Game(1, won_game(draw).rules, tuple(winning_moves(draw)[:-2]))
    settings = {name: bit == "1" for name, bit in zip(SWITCHES, SETTINGS[seed], strict=True)}
    player = launch(Launch(near_the_end if seed >= 3 else None), (700, 520), draw=draw, **settings)
    held = set()

    def somewhere():
        pile = chance.choice(PILES)
        if chance.random() < 0.3:
            return QPoint(chance.randrange(1, player.table.width()), chance.randrange(1, 300))
        return chance.choice([pile, *map(str, cards_in(player.position, pile)[-3:])])

    def toggle(button):
        (player.release if button in held else player.press)(somewhere(), button)
        held.symmetric_difference_update({button})

    def let_go():
        for button in list(held):
            toggle(button)

    def whole(gesture):
        return lambda: (let_go(), gesture())

    def a_real_move():
        if moves := legal_moves(player.position):
            player.by_dragging([chance.choice(moves)])

    deeds = {
        whole(lambda: player.click(somewhere())): 15,
        whole(lambda: player.double_click(somewhere())): 8,
        whole(lambda: player.drag(somewhere(), somewhere())): 8,
        whole(a_real_move): 15,
        lambda: toggle(chance.choice([LEFT, LEFT, RIGHT, Qt.MiddleButton])): 12,
        lambda: player.move(somewhere()): 12,
        lambda: player.keys(chance.choice(KEYS)): 20,
        lambda: player.keys("P P"): 1,
        lambda: player.frames(chance.randrange(8)): 20,
        lambda: player.window.resize(chance.randint(640, 900), chance.randint(480, 620)): 2,
        lambda: player.keys(chance.choice(["Ctrl+N", "Ctrl+R"])): 0.5,
    }
    changes = []
    player.controller.changed.connect(changes.append)
    for _ in range(5):
        for deed in chance.choices(list(deeds), list(deeds.values()), k=100):
            deed()
            player.window.dialogs.close_all()  # a click may land on the win's Review button
        let_go()
        player.assert_scene_shows_model()
    assert len(changes) > 20
    assert player.parts.store.load_last().session.position == player.position
