"""The position that is being set up, kept from one time to the next."""

import json
from collections.abc import Iterable
from pathlib import Path

from kapall_qt.game.board import cards_placed
from kapall_qt.game.cards import CARD_BACK, CARDS_BY_NAME, KING, Card, Suit
from kapall_qt.game.deal import MOST_FACE_DOWN
from kapall_qt.game.draft import Draft
from kapall_qt.game.position import COLUMN_COUNT, DRAW_COUNTS, PASS_LIMITS, Column, Rules
from kapall_qt.storage.files import write_atomically

DRAFT_FILE = "draft.json"
_UNKNOWN = "?"
_ALL_RULES = [Rules(draw, passes) for draw in DRAW_COUNTS for passes in PASS_LIMITS]


def save_draft(path: Path, draft: Draft) -> None:
    """An untouched draft leaves no file."""
    if draft == Draft():
        path.unlink(missing_ok=True)
        return
    values = draft._asdict() | {
        "columns": [(len(down), _text(up)) for down, up in draft.columns],
        "waste": _text(draft.waste),
        "known_stock": _text(draft.known_stock),
    }
    write_atomically(path, (json.dumps(values) + "\n").encode())


def load_draft(path: Path) -> Draft:
    """Return a fresh draft if the file is missing or damaged."""
    try:
        values = json.loads(path.read_bytes())
        draft = Draft(
            tuple(
                Column((CARD_BACK,) * _up_to(MOST_FACE_DOWN + 1, down), _cards(up))
                for down, up in values["columns"]
            ),
            tuple(_up_to(KING, height) for height in values["foundations"]),
            _cards(values["waste"]),
            _cards(values["known_stock"], CARDS_BY_NAME | {_UNKNOWN: CARD_BACK}),
            _ALL_RULES[_ALL_RULES.index(Rules(*values["rules"]))] if values["rules"] else None,
            _up_to(2, values["turnovers"]),
        )
    except (OSError, ValueError, KeyError, TypeError):
        return Draft()
    if (len(draft.columns), len(draft.foundations)) != (COLUMN_COUNT, len(Suit)):
        return Draft()
    placed = cards_placed(draft.masked())
    return draft if draft.is_possible and len(placed) == len(set(placed)) else Draft()


def _text(cards: Iterable[Card]) -> str:
    return " ".join(_UNKNOWN if card == CARD_BACK else str(card) for card in cards)


def _cards(text: object, by_name: dict[str, Card] = CARDS_BY_NAME) -> tuple[Card, ...]:
    return tuple(by_name[name] for name in str(text).split())


def _up_to(most: int, number: int) -> int:
    """Raise ValueError unless `number` is a whole number from 0 to `most`."""
    return range(most + 1).index(number)
