"""Cards' names in the player's language: in sentences, in a corner, and as they are typed."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from kapall_qt.game.cards import DECK, RANK_LETTERS, Card, Suit
from kapall_qt.text.language import language_locale, sentence_case, translate

_SYMBOLS, _LETTERS = "♠♥♣♦", "SHCD"
_RANKS = (
    QT_TRANSLATE_NOOP("CardName", "ace of {suit} | the ace of {suit}"),
    QT_TRANSLATE_NOOP("CardName", "two of {suit} | the two of {suit}"),
    QT_TRANSLATE_NOOP("CardName", "three of {suit} | the three of {suit}"),
    QT_TRANSLATE_NOOP("CardName", "four of {suit} | the four of {suit}"),
    QT_TRANSLATE_NOOP("CardName", "five of {suit} | the five of {suit}"),
    QT_TRANSLATE_NOOP("CardName", "six of {suit} | the six of {suit}"),
    QT_TRANSLATE_NOOP("CardName", "seven of {suit} | the seven of {suit}"),
    QT_TRANSLATE_NOOP("CardName", "eight of {suit} | the eight of {suit}"),
    QT_TRANSLATE_NOOP("CardName", "nine of {suit} | the nine of {suit}"),
    QT_TRANSLATE_NOOP("CardName", "ten of {suit} | the ten of {suit}"),
    QT_TRANSLATE_NOOP("CardName", "jack of {suit} | the jack of {suit}"),
    QT_TRANSLATE_NOOP("CardName", "queen of {suit} | the queen of {suit}"),
    QT_TRANSLATE_NOOP("CardName", "king of {suit} | the king of {suit}"),
)


class CardName(str):
    """The name of one card or a list of them, which a sentence can ask for in any form.

    Each catalogue lists its own forms. "{card:the}" asks for the form "the", and "{card:The}"
    for the same with a capital. As a string, the name has the first form.
    """

    __slots__ = ("_cards", "_inflect")
    _cards: tuple[Card, ...]
    _inflect: Callable[[Card, int], str]

    def __new__(cls, cards: tuple[Card, ...], inflect: Callable[[Card, int], str]) -> Self:
        name = super().__new__(cls, _listed([inflect(card, 0) for card in cards]))
        name._cards, name._inflect = cards, inflect
        return name

    def __format__(self, form: str) -> str:
        number = form_names().index(form.lower()) if form else 0
        words = _listed([self._inflect(card, number) for card in self._cards])
        return sentence_case(words) if form[:1].isupper() else words


Naming = Callable[..., CardName]  # `card_name` to be heard, or `short_name` to be read at a glance


def card_name(*cards: Card) -> CardName:
    """Return the name in words: "seven of hearts", "hjartasjöa"."""
    return CardName(cards, _in_words)


def short_name(*cards: Card) -> CardName:
    """Return the name as the card's corner has it: "9♣"."""
    return CardName(cards, _as_index)


def form_names() -> list[str]:
    #: Name the forms that your sentences need, the one that stands alone first. Each rank, and
    #: {index}, must then have as many, in the same order.
    return _split(translate("CardName", "name | the"))


def suit_in_name(suit: Suit) -> str:
    return (
        translate("SuitInName", "spades"),
        translate("SuitInName", "hearts"),
        translate("SuitInName", "clubs"),
        translate("SuitInName", "diamonds"),
    )[suit]


def typed_card(text: str) -> Card | None:
    return _spellings().get(_squeezed(text))


def is_start_of_card(text: str) -> bool:
    return any(spelling[:-1].startswith(_squeezed(text)) for spelling in _spellings())


def _in_words(card: Card, form: int) -> str:
    forms = _split(QCoreApplication.translate("CardName", str(_RANKS[card.rank - 1])))
    return forms[form].format(suit=suit_in_name(card.suit))


def _as_index(card: Card, form: int) -> str:
    #: A short name, such as 9♣, in each form.
    forms = _split(translate("CardName", "{index} | {index}"))
    return forms[form].format(index=_corner_ranks()[card.rank - 1] + _SYMBOLS[card.suit])


def _corner_ranks() -> list[str]:
    #: The letters in the corners of the language's own packs.
    ace, *courts = translate("Card", "A J Q K").split()
    return [ace, *map(str, range(2, 11)), *courts]


def _spellings() -> dict[str, Card]:
    """Return each way to type a card. An English letter counts unless it begins one of our own."""
    #: What is typed for spades, hearts, clubs and diamonds. None may begin another.
    own = translate("Card", "S H C D").upper().split()
    english = [
        "" if any(each.startswith(letter) for each in own) else letter for letter in _LETTERS
    ]
    corners = _corner_ranks()
    return {
        rank + suit: card
        for card in DECK
        for rank in (RANK_LETTERS[card.rank - 1], corners[card.rank - 1])
        for suit in (own[card.suit], english[card.suit], _SYMBOLS[card.suit])
        if suit
    }


def _squeezed(text: str) -> str:
    return "".join(text.upper().split())


def _split(forms: str) -> list[str]:
    return [form.strip() for form in forms.split("|")]


def _listed(names: list[str]) -> str:
    return names[0] if len(names) == 1 else language_locale().createSeparatedList(names)
