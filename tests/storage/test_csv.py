import csv
import json

import pytest

from kapall_qt.cli import main
from kapall_qt.formats.gamefile import read_game, read_typed
from kapall_qt.game.deal import MAX_DEAL, OWN_DEALS
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Setup
from kapall_qt.storage.history import as_csv, entries
from tests.support.store import record


@pytest.mark.parametrize(
    ("deal", "mark"), [(10**15 - 1, ""), (10**15, "#"), (MAX_DEAL, "#"), (OWN_DEALS[-1], "#")]
)
def test_a_deal_in_the_csv_stays_text_and_is_read_wherever_a_deal_is(reopen, capsys, deal, mark):
    store = reopen()
    record(store, setup=Setup(deal))
    (row,) = csv.DictReader(as_csv(store.database.read(entries)).splitlines())
    cell = row["deal"]
    assert cell == f"{mark}{deal}"
    assert read_typed(f"{cell}\r\n", Rules()).deal == deal
    assert read_game(f"kapall 1\ndeal: {cell} # from the statistics".encode()).deal == deal
    assert main(["show", "--deal", cell, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["deal"] == deal
