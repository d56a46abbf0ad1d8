"""Cards' names in every language. `forms/CODE.txt` pins the hard ones."""

import re
from pathlib import Path

import pytest

from kapall_qt.game.cards import DECK, RANK_LETTERS
from kapall_qt.installation import languages
from kapall_qt.text.cards import card_name, form_names, is_start_of_card, short_name, typed_card
from kapall_qt.text.language import Language, translate
from kapall_qt.text.wording import moves_text
from resources.art.faces import CORNER_LETTERS, LETTERED
from tests.support.catalogues import catalogue
from tests.support.games import card, cards

FIELD = re.compile(r"\{(\w+)(:\w+)?\}")
ENGLISH = re.compile(r"\b(the|of|spades|hearts|clubs|diamonds)\b")


@pytest.fixture(params=languages())
def code(qapp, request):
    (language := Language(qapp)).switch_to(request.param)
    yield request.param
    language.switch_to("en")


def test_every_sentence_names_every_card(code):
    sentences = [key for key in catalogue("is") if re.search(r"\{\w+:", key[1])]
    assert len(sentences) > 50
    for context, source in sentences:
        sentence = translate(context, source, "", 2 if re.search("%L?n", source) else -1)
        assert code == "en" or sentence != source or not re.search("[a-z]", FIELD.sub("", source))
        for name in (each(one) for one in DECK for each in (card_name, short_name)):
            fields = {key: name if form else 7 for key, form in FIELD.findall(source)}
            text = sentence.format(name, name, name, **fields)
            assert not re.search(r"[{}|%]|  ", text), text
            assert code == "en" or not ENGLISH.search(text), text


def test_every_card_has_every_form_and_no_two_cards_share_one(code):
    for (context, source), translation in catalogue(code).items():
        if context == "CardName":
            assert translation.text.count("|") + 1 == len(form_names()), source
    for form in form_names():
        for naming in (card_name, short_name):
            assert len({format(naming(each), form) for each in DECK}) == len(DECK), form


def test_the_hard_forms(code):
    """A line is `CARDS FORM = words`, `short CARDS FORM = words`, `type TEXT = CARD` or a count."""
    lines = (Path(__file__).parent / "forms" / f"{code}.txt").read_text("utf-8").splitlines()
    assert len(lines) >= 10
    for line in lines:
        asked, expected = line.split(" = ")
        match asked.split():
            case ["type", text]:
                found = str(typed_card(text))
            case ["moves", count]:
                found = moves_text(int(count))
            case ["short", *names, form]:
                found = format(short_name(*map(card, names)), form)
            case [*names, form]:
                found = format(card_name(*map(card, names)), form)
        assert found == expected, line


def test_short_names_have_the_letters_of_the_cards_corners(code):
    letters = "".join(short_name(each)[0] for each in cards("AS JS QS KS"))
    assert letters == CORNER_LETTERS.get(code, LETTERED)


def test_every_card_can_be_typed_letter_by_letter(code):
    suits = translate("Card", "S H C D").lower().split()
    for each in DECK:
        for rank in (short_name(each)[:-1].lower(), RANK_LETTERS[each.rank - 1]):
            text = rank + suits[each.suit]
            beginnings = [text[:length] for length in range(len(text))]
            assert all(is_start_of_card(start) and not typed_card(start) for start in beginnings)
            assert typed_card(text) == typed_card(short_name(each)) == each
    assert not any(map(is_start_of_card, ["x", "11", "7x", "7♥"]))


def test_the_examples_of_typing_are_cards(code):
    for context, source in catalogue("is"):
        if context == "Picker" and "7h" in source:
            words = re.findall(r"\b\d+[a-z]+", translate(context, source))
            assert words
            assert all(map(typed_card, words))
