import json
import random

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from kapall_qt.formats.errors import InputError
from kapall_qt.formats.notation import parse_deal
from kapall_qt.game.deal import MAX_DEAL, lay_out
from kapall_qt.game.position import Rules
from tests.support.games import DATA

LAYOUTS = json.loads((DATA / "layouts.json").read_text())


def layout_of(deal):
    position = lay_out(deal, Rules())
    assert [len(column.up) for column in position.columns] == [1] * 7
    columns = [[str(card) for card in down + up] for down, up in position.columns]
    return {"columns": columns, "stock": [str(card) for card in position.stock]}


@pytest.mark.parametrize("deal", LAYOUTS)
def test_golden_layouts(deal):
    assert layout_of(int(deal)) == LAYOUTS[deal]


def test_deals_equal_pysol_cards_in_both_ranges():
    chance = random.Random(1)
    small = [*range(1, 1001), *range(31_500, 32_000)]
    large = [
        *range(32_001, 32_500),
        MAX_DEAL,
        *(chance.randint(32_001, MAX_DEAL) for _ in range(1500)),
    ]
    for deal in small + large:
        text = Game("klondike", deal, RandomBase.DEALS_PYSOLFC).calc_layout_string(
            CardRenderer(True)
        )
        stock, *columns = (row.split() for row in text.translate({60: None, 62: None}).splitlines())
        assert layout_of(deal) == {"columns": columns, "stock": stock[1:]}, deal


@pytest.mark.parametrize(
    "text", ["1000000", " 1.000.000 ", "1,000,000", "1\xa0000\xa0000", "01000000"]
)
def test_a_million_as_people_type_it(text):
    assert parse_deal(text) == 10**6


@pytest.mark.parametrize(
    "text", ["0", "-1", "", "1.5", "1,000.000", "x", "1e3", str(10**20), "9" * 9999]
)
def test_what_is_no_deal(text):
    with pytest.raises(InputError, match="not a deal number"):
        parse_deal(text)
