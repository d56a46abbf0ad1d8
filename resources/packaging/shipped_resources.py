"""The files under resources/ that the program reads, as against those that generate them."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_PATTERNS = (
    "backs/*.svg",
    "coach/*.weights",
    "coach/corrections.json",
    "deals/*.txt",
    "desktop/*",
    "faces/*/*.svg",
    "icons/*.svg",
    "learning/gains.json",
    "learning/puzzles.jsonl",
    "marks/*.svg",
    "sounds/*.wav",
    "translations/*.qm",
    "translations/rules_*.md",
)


def shipped_resources() -> dict[Path, Path]:
    """Return each file, with its place in a wheel or a bundle."""
    return {
        path: "kapall_qt" / path.relative_to(ROOT)
        for pattern in _PATTERNS
        for path in sorted((ROOT / "resources").glob(pattern))
    }
