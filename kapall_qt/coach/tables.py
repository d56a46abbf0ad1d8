"""Where the coach's learned tables lie."""

from pathlib import Path

from kapall_qt.game.position import Rules
from kapall_qt.installation import RESOURCES

CORRECTIONS = RESOURCES / "coach" / "corrections.json"


def table_path(rules: Rules) -> Path:
    passes = f"-passes{rules.passes}" if rules.passes else ""
    return RESOURCES / "coach" / f"draw{rules.draw}{passes}.weights"
