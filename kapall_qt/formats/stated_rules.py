"""The rules that a text states. A line that speaks of them is understood or refused."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.formats.notation import NumberedLine
from kapall_qt.formats.rule_words import signs_of
from kapall_qt.game.position import DRAW_COUNTS, PASS_LIMITS, Rules, StatedRules

_LAST_PASS = 999_999
_UNLIMITED = "U"

# The patterns are over the signs of `rule_words`. These take a line to its plainest form.
_SIMPLER = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"(?<=[DdPpQqRGM])([CLO]*):", r"\1"),  # "draw: 3"
        (":", ","),
        (r"G([13])C", r"D\1"),  # "deal 3 cards"
        (r"[GM][0-9Y]|(?<![DdPpR])[0-9Y]M|G", ""),  # "deal 5", "128 moves"
        (r"(?<![0-9])(?<!o[pq])O|O(?![0-9U])", ""),  # but for "pass 2 of 3"
        (r"(?<=[0-9U])T(?=[PQR])", ""),  # "3 times through"
        (r"0([PpR]?)L", r"U\1"),  # "no limit"
        (r"L[pq]|[pq]L", "P"),  # "pass limit"
        (r"(?<![^,])([13])C(?![^,])", r"D\1"),  # "3 cards", and nothing else
    )
]
# A group's name begins with what it states.
_PHRASE = re.compile(
    r"""[Dd]{1,3} (?P<draw_after>[0-9U]) (?:[Dd](?![0-9U]))?                        # draw 3
    | (?P<draw_before>[0-9U]) [Dd]{1,3}                                             # 3 at a time
    | (?:q(?=.O)|p) (?P<present_after>[0-9]) (?:O (?P<passes_of>[0-9U]))?           # pass 2 of 3
    | (?P<present_before>[0-9]) o[pq][PQ]? (?:O (?P<passes_of_all>[0-9U]))?         # second pass
    | (?:[Pp]?[PQ]|[pq](?=U)) (?P<passes_after>[0-9U])                              # passes 3
    | (?P<passes_before>[0-9U]) [PpQq] (?:[PQ](?![0-9U]))?                          # 3 passes
    | R (?P<redeals_after>[0-9U])                                                   # redeals 2
    | (?P<redeals_before>[0-9U]) R                                                  # no redeal""",
    re.VERBOSE,
)
_KEY = re.compile(r"[CLO]*([DPpR])[CLOQ]*:")
# Kapall writes a late pass so. The signs have no number above 9.
_LATE_PASS = re.compile(r"(?:^|, )pass ?[:=]? ?([0-9]{2,6})(?=,|$)", re.IGNORECASE)


class _Rule(Enum):
    DRAW = auto()
    PASSES = auto()
    PRESENT_PASS = auto()


_UNCLEAR = {_Rule.DRAW: Cause.UNCLEAR_DRAW, _Rule.PASSES: Cause.UNCLEAR_PASSES}
_BAD_VALUE = {
    "D": (_Rule.DRAW, Cause.BAD_DRAW),
    "P": (_Rule.PASSES, Cause.BAD_PASSES),
    "p": (_Rule.PRESENT_PASS, Cause.BAD_PASS),
    "R": (_Rule.PASSES, Cause.BAD_REDEALS),
}


class _Standing(IntEnum):
    """A comment gives way to any other line, and a game file's title to the keys below it."""

    HINT = auto()  # such as "Vegas"
    COMMENT = auto()
    TITLE = auto()
    LINE = auto()


class _Statement(NamedTuple):
    rule: _Rule
    value: int | None = None  # None for unlimited passes
    fault: Cause | None = None
    written: str = ""  # what the fault's sentence quotes
    is_hint: bool = False


class Stated(NamedTuple):
    rules: StatedRules
    present_pass: int = 1
    pass_line: int = 0

    def turnovers(self, rules: Rules) -> int:
        if self.present_pass > (rules.passes or _LAST_PASS):
            raise InputError(Cause.BAD_PASS, str(self.present_pass), line=self.pass_line)
        return self.present_pass - 1


def speaks_of_rules(text: str) -> bool:
    return bool(_statements(text))


def is_rule_key(text: str) -> bool:
    """Whether the line has the form "draw: 3"."""
    return _KEY.match(signs_of(text)) is not None


def read_rules(
    lines: Iterable[NumberedLine],
    titles: Iterable[NumberedLine] = (),
    comments: Iterable[NumberedLine] = (),
) -> Stated:
    """`titles` are those of a game file, which may say anything of a rule that its keys state."""
    groups = {_Standing.LINE: lines, _Standing.TITLE: titles, _Standing.COMMENT: comments}
    found = [
        (_Standing.HINT if statement.is_hint else standing, line, statement)
        for standing, group in groups.items()
        for line in group
        for statement in _statements(line[1])
    ]
    settled: dict[_Rule, tuple[_Standing, NumberedLine, int | None]] = {}
    for standing, line, (rule, value, fault, written, _) in sorted(found, key=lambda f: -f[0]):
        before = settled.get(rule)
        is_outranked = before is not None and before[0] > standing
        if is_outranked and (standing <= _Standing.COMMENT or fault in _UNCLEAR.values()):
            continue
        if fault:
            raise InputError(fault, written, line=line[0])
        if before and before[2] != value:
            (number, other), (later, text) = sorted((before[1], line))
            raise InputError(Cause.RULES_DISAGREE, text, other=other, number=number, line=later)
        settled.setdefault(rule, (standing, line, value))
    rules = StatedRules()
    if _Rule.DRAW in settled:
        rules["draw"] = settled[_Rule.DRAW][2] or 1
    if _Rule.PASSES in settled:
        rules["passes"] = settled[_Rule.PASSES][2]
    if _Rule.PRESENT_PASS in settled:
        _, (number, _), present = settled[_Rule.PRESENT_PASS]
        return Stated(rules, present or 1, number)
    return Stated(rules)


@lru_cache(maxsize=256)  # A line is asked about more than once.
def _statements(text: str) -> tuple[_Statement, ...]:
    signs = signs_of(_LATE_PASS.sub("", text))
    key = _KEY.match(signs)
    for pattern, plain in _SIMPLER:
        signs = pattern.sub(plain, signs)
    clauses = signs.split(",")
    understood = [_understood(clause) for clause in clauses]
    rest = [clause for clause, found in zip(clauses, understood, strict=True) if not found]
    statements = [statement for found in understood for statement in found]
    statements += [_statement("present", number) for number in _LATE_PASS.findall(text)]
    if key and not (understood[0] and not understood[0][0].fault):
        rule, cause = _BAD_VALUE[key[1]]
        value = re.split(r"[:=]| - ", text, maxsplit=1)[-1].strip()
        return (_Statement(rule, fault=cause, written=value),)
    for rule in _spoken_of(rest):
        statements.append(_Statement(rule, fault=_UNCLEAR[rule], written=text))
    if "V" in signs and (statements or "w" not in signs):  # Vegas limits the passes.
        statements.append(_Statement(_Rule.PASSES, None, Cause.UNCLEAR_PASSES, text, is_hint=True))
    return tuple(statements)


def _understood(clause: str) -> list[_Statement]:
    """Return nothing unless every word about the rules in `clause` is accounted for."""
    clause = re.sub("[CLV]", "", clause)
    if clause == _UNLIMITED:  # "Draw 3, unlimited"
        return [_Statement(_Rule.PASSES)]
    rest = _PHRASE.sub("", clause)
    # Among other words, "3 passes" or "turn 3" may tell how a game went, and not its rules.
    is_sure_anywhere = not re.search(r"[dPpQqR]", re.sub("U[PpR]|[PR]U", "", clause))
    if re.search("[^wYM]" if is_sure_anywhere else "[^Y]", rest):
        return []
    return [
        _statement(name.partition("_")[0], value)
        for phrase in _PHRASE.finditer(clause)
        for name, value in phrase.groupdict().items()
        if value
    ]


def _statement(name: str, value: str) -> _Statement:
    number = None if value == _UNLIMITED else int(value)
    if name == "draw":
        sign, is_valid = "D", number in DRAW_COUNTS
    elif name == "present":
        sign, is_valid = "p", bool(number)
    else:
        sign = "R" if name == "redeals" else "P"
        number = None if number is None else number + (name == "redeals")
        is_valid = number in PASS_LIMITS
    rule, cause = _BAD_VALUE[sign]
    written = "unlimited" if number is None else value
    return _Statement(rule, number, None if is_valid else cause, written)


def _spoken_of(clauses: list[str]) -> Iterator[_Rule]:
    """The words "draw" and "pass" have other senses, and count only alone or by an amount."""
    signs = ",".join(clauses)
    has_amount = re.search("[0-9YUCLTH]", signs) is not None
    if re.search("(?<![^,])D+w?(?![^,])", signs) or (has_amount and re.search("[Dd]", signs)):
        yield _Rule.DRAW
    is_about_rounds = any(
        re.search("[0-9U]T?[Qq]", each) or ("w" not in each and re.search("[Qq][0-9Y]", each))
        for each in clauses
    )
    if (
        re.search("[PR]", signs)
        or "p" in clauses
        or (has_amount and "p" in signs)
        or is_about_rounds
    ):
        yield _Rule.PASSES
