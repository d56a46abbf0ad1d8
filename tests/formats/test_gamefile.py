from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.formats.gamefile import SIZE_LIMIT, load_game, read_game
from kapall_qt.formats.notation import parse_line
from kapall_qt.game import session
from kapall_qt.game.moves import apply
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game

CLEAN = "kapall 1\ndeal: 1\ndraw: 3\nmoves: AS-F turn-7 JS-1 turn-7 9D-2 draw draw TD-1\n"
GAME = Game(1, Rules(3), tuple(parse_line(CLEAN.partition("moves:")[2])))
TYPED = {
    "upper": CLEAN.upper(),
    "lower": CLEAN.lower(),
    "ten": CLEAN.replace("TD", "10d"),
    "symbols": CLEAN.replace("AS", "A♠\ufe0f").replace("TD", "10♦").replace("9D", "9♢"),
    "dashes": CLEAN.replace("S-", "S–").replace("n-", "n—").replace("D-", "D−"),
    "spaced dashes": CLEAN.replace("-", " - "),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n \n"),
    "spaces": CLEAN.replace(" ", "\xa0 \t").replace(":", " :"),
    "keys in any order": "kapall 1\n" + "\n".join(CLEAN.splitlines()[:0:-1]),
    "title": "Kapall 2026\nDeal: my best, from Þóra\n" + CLEAN,
    "key above the header": "draw: 3\n" + CLEAN.replace("draw: 3\n", ""),
    "commas and lines": CLEAN.replace(" turn", ",\nturn").replace(" draw", ",draw"),
    "comments": CLEAN.replace("\n", " # moves: no\n"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("way", TYPED)
def test_every_ordinary_way_reads_like_the_clean_one(way, encoding):
    assert read_game(TYPED[way].encode(encoding)) == GAME


def test_a_file_from_an_old_windows_editor():
    assert read_game(("Góð gjöf\n" + CLEAN.replace("-", "–")).encode("cp1252")) == GAME


def test_one_stray_byte_garbles_no_suit_symbol():
    assert read_game(b"G\xf3\xf0 gj\xf6f\n" + TYPED["symbols"].encode()) == GAME
    assert read_game(CLEAN.encode().replace(b" ", b"\xa0").replace(b"-", b"\x97")) == GAME


def test_utf_16_that_is_cut_short_is_named():
    with pytest.raises(InputError, match="binary"):
        read_game(CLEAN.encode("utf-16")[:-1])


def test_defaults():
    assert read_game(b"kapall 1\ndeal: 1.000.000") == Game(10**6, Rules(1, None), ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ("deal: 1", "begins with the line 'kapall 1'"),
        ("kapall 2\ndeal: 1", "line 1: format version 2"),
        ("kapall 1", "'deal' is missing"),
        ("kapall 1\ndeal: 0", "line 2: '0' is not a deal number"),
        ("kapall 1\ndeal: 1\ndraw: 2", "line 3: the draw must be 1 or 3, not '2'"),
        ("kapall 1\ndeal: 1\npasses: 2", "line 3: the passes must be"),
        ("kapall 1\ndeal: 1\ncolour: red", "line 3: the key 'colour' is unknown"),
        ("kapall 1\ndeal: 1\ndeal: 2", "line 3: the key 'deal' is given twice"),
        ("draw: 1\nkapall 1\ndeal: 1\ndraw: 3", "line 4: 'draw: 3' disagrees with line 1"),
        ("kapall 1\ndeal: 1\nAS-F", "line 3: expected 'key: value'"),
        ("kapall 1\ndeal: 1\nmoves: draw\nZS-F", "line 4: move 2, 'ZS-F', has an unknown card"),
        ("kapall 1\ndeal: 1\nmoves: turn-8", "move 1, 'turn-8', is not a move"),
        ("kapall 1\ndeal: 1\nmoves: draw QH-F", "move 2, 'QH-F', is illegal"),
        ("kapall 1\ndeal: 1\nmoves: \x1b[2J", r"'\?\[2J', is not a move"),
        ("\x7fELF\x02\x01\x01\0\0\0\x03" + "abc" * 9, "a binary file"),
    ],
)
def test_bad_input_names_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_game(text.encode())


def test_folders_missing_and_oversized_files(tmp_path):
    (tmp_path / "big").write_bytes(CLEAN.encode().ljust(SIZE_LIMIT + 1))
    causes = {"": Cause.FOLDER, "none": Cause.MISSING, "big": Cause.TOO_LARGE, "\0": Cause.BAD_NAME}
    for name, cause in causes.items():
        with pytest.raises(InputError) as caught:
            load_game(tmp_path / name)
        assert caught.value.cause is cause


@settings(max_examples=600)
@given(
    st.integers(0, len(CLEAN)),
    st.binary(max_size=30) | st.text("a1:#- \n\0\xa0–♠\u0301\ufeff", max_size=9).map(str.encode),
    st.integers(0, len(CLEAN)),
)
def test_any_bytes_give_a_game_or_a_named_error(start, noise, end):
    with suppress(InputError):
        game = read_game(CLEAN.encode()[:start] + noise + CLEAN.encode()[end:])
        assert game.position().cards_home <= 52


def test_a_file_at_the_limit_applies_each_move_once(monkeypatch):
    applied = []
    monkeypatch.setattr(session, "apply", lambda *both: applied.append(1) or apply(*both))
    count = SIZE_LIMIT // 5 - 10
    game = read_game((b"kapall 1\ndeal: 1\nmoves:" + b" draw" * count).ljust(SIZE_LIMIT))
    assert len(game.line) == len(applied) == count
