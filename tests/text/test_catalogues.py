"""The catalogues against the source. `python -m resources.translations.update` renews them."""

import ast
import re
import shutil
from functools import cache

import pytest

from kapall_qt.installation import languages
from kapall_qt.text.language import language_names
from resources.translations.update import FOLDER, SOURCES, compile_catalogue, sources_for
from tests.support.catalogues import catalogue


@cache
def calls_in_file(path):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call)]


def calls_in(paths):
    return [call for path in paths for call in calls_in_file(path)]


def strings_in_source(code):
    named = (
        c
        for c in calls_in(sources_for(code))
        if getattr(c.func, "id", "") in ("translate", "QT_TRANSLATE_NOOP")
    )
    return {(call.args[0].value, call.args[1].value) for call in named}


def placeholders(text):
    """Each is marked by whether it asks for a form. A card's name repeats one in every form."""
    found = re.findall(r"\{(\w+)(:?)\w*\}|(%(?:L?n|1))", text)
    return sorted(set(found) if " | " in text else found)


@pytest.mark.parametrize("code", languages())
def test_the_catalogue_matches_the_source_and_is_complete(code):
    wanted = {key for key in strings_in_source(code) if code != "en" or re.search("%L?n", key[1])}
    assert set(catalogue(code)) == wanted
    for (_, source), translation in catalogue(code).items():
        assert translation.get("type") is None, source
        for form in [each.text for each in translation] or [translation.text]:
            assert form
            assert placeholders(form) == placeholders(source), source


@pytest.mark.parametrize("code", languages())
def test_the_compiled_catalogue_is_current(code, tmp_path):
    name = f"kapall_{code}"
    shutil.copy(FOLDER / f"{name}.ts", tmp_path)
    compile_catalogue(tmp_path / f"{name}.ts")
    assert (tmp_path / f"{name}.qm").read_bytes() == (FOLDER / f"{name}.qm").read_bytes()


def test_no_widget_is_given_a_bare_string():
    shows_text = re.compile(
        r"set(Text|Title|ToolTip|WindowTitle|Accessible\w+)|add(Row|Tab|Menu)|Q\w+|plain_label|Button|Message"
    )
    bare = [
        argument.value
        for call in calls_in(path for path in SOURCES if {"ui", "table"} & set(path.parts[-3:]))
        if shows_text.fullmatch(getattr(call.func, "attr", getattr(call.func, "id", "")))
        for argument in call.args
        if isinstance(argument, ast.Constant) and re.match("[A-Z][a-z]", str(argument.value))
    ]
    assert bare == []


def test_each_language_is_listed_in_its_own_name():
    names = ["Deutsch", "English", "Español", "Français", "Íslenska", "Polski"]
    assert [name for name in language_names().values() if name in names] == names
