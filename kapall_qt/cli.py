"""The command line. Qt is imported only to play."""

import argparse
import errno
import io
import math
import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from kapall_qt import __version__
from kapall_qt.commands import CommandError
from kapall_qt.formats.errors import InputError
from kapall_qt.formats.gamefile import PASSES, load_game
from kapall_qt.formats.notation import parse_deal
from kapall_qt.game.deal import MAX_DEAL
from kapall_qt.game.position import DRAW_COUNTS, Rules, StatedRules
from kapall_qt.game.session import Game
from kapall_qt.installation import languages
from kapall_qt.storage.files import find_paths

COMMANDS = (
    "play",
    "show",
    "solve",
    "hint",
    "review",
    "habits",
    "stats",
    "export",
    "import",
    "desktop",
)
FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(message)


class _PrintVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from kapall_qt.engine.loader import is_compiled

        print(f"kapall {__version__} (solver: {'compiled' if is_compiled() else 'plain Python'})")
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if getattr(sys, "frozen", False) and _run_as_worker(arguments):
        return 0
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in a code page that has few of the letters.
            encoding = "utf-8" if sys.platform == "win32" else None
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        options = _parser().parse_args(_with_command_first(arguments))
        status: int = options.run(options) or 0
        if sys.stdout:
            sys.stdout.flush()
    except (CommandError, InputError) as error:
        _complain(error)
        return BAD_INPUT
    except OSError as error:
        # Python flushes again on exit, and would complain about the same pipe or full disk.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        is_closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
        if isinstance(error, BrokenPipeError) or (is_closed_on_windows and not error.filename):
            return 0
        _complain(error)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _complain(error: Exception) -> None:
    if sys.platform == "win32" and sys.stderr is None:  # the windowed program has no console
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, str(error), "Kapall", 0)
    else:
        print(f"kapall: {error}", file=sys.stderr)


def _run_as_worker(arguments: list[str]) -> bool:
    """A frozen program has no interpreter to start, so its workers are copies of itself."""
    if arguments[:1] == ["--solver-worker"]:
        from kapall_qt.worker import process

        process.main()
        return True
    if any("multiprocessing" in argument for argument in arguments):
        import multiprocessing

        multiprocessing.freeze_support()
    return False


def _with_command_first(arguments: list[str]) -> list[str]:
    if arguments[:1] in (["--help"], ["-h"], ["--version"]):
        return arguments
    # Options that take a value may come before the command: `kapall --data-dir D stats`.
    index = 0
    while index < len(arguments) and arguments[index].startswith("--") and arguments[index] != "--":
        index += 1 if "=" in arguments[index] else 2
    if index < len(arguments) and arguments[index] in COMMANDS:
        return [arguments[index], *arguments[:index], *arguments[index + 1 :]]
    return ["play", *arguments]


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="kapall",
        description="Klondike solitaire with a coach, and no ads. With no command: play.",
        epilog="'kapall COMMAND --help' lists a command's options.",
    )
    parser.add_argument("--version", action=_PrintVersion, nargs=0, help="print the version")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: object, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run)
        sub.add_argument(
            "--data-dir", type=Path, metavar="DIR", help="the folder of games and settings"
        )
        return sub

    play = command("play", _play, "open the window")
    show = command("show", _show, "print a position")
    solve = command("solve", _solve, "find out whether a game can be won")
    hint = command("hint", _hint, "ask the fair coach, which sees only what a player sees")
    review = command("review", _review, "find a game's mistakes and its luck")
    habits = command("habits", _habits, "find the habits that cost a player most")
    habits.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="games; by default, your latest"
    )
    stats = command("stats", _stats, "print the statistics")
    export = command("export", _export, "write all games, settings and pictures to one file")
    export.add_argument("file", type=Path, metavar="FILE", help="the zip archive to write")
    joining = command("import", _import, "join another computer's records to these")
    joining.add_argument(
        "file", type=Path, metavar="FILE", help="an export, a data folder or a games.sqlite3"
    )
    summary = "put Kapall in the applications menu, or take it out (Linux)"
    desktop = commands.add_parser("desktop", help=summary, description=summary)
    desktop.add_argument("action", choices=("install", "remove"))
    desktop.set_defaults(run=_desktop)
    for sub in (play, show, solve, hint):
        sub.add_argument(
            "file",
            nargs="?",
            type=Path,
            metavar="FILE",
            help="a game file, a deal or a position",
        )
        what = "a deal number, or a range N-M" if sub in (solve, hint) else "a deal number"
        sub.add_argument("--deal", metavar="N", help=what)
    for sub in (play, show, solve, hint, review):
        sub.add_argument("--draw", type=int, choices=DRAW_COUNTS, help="cards drawn at a time")
        sub.add_argument(
            "--passes", type=str.lower, choices=PASSES, help="passes through the stock"
        )
    play.add_argument("--lang", choices=languages(), help="the language, for this launch")
    play.add_argument("--from-desktop", action="store_true", help=argparse.SUPPRESS)
    solve.add_argument(
        "--seconds", type=float, default=5, metavar="S", help="CPU time for each deal (default 5)"
    )
    hint.add_argument("--follow", action="store_true", help="follow the hints to the game's end")
    review.add_argument("file", type=Path, metavar="FILE", help="a game file, a deal or a position")
    review.set_defaults(deal=None)
    formats = stats.add_mutually_exclusive_group()
    for group in (show, solve, hint, review, habits, formats, joining):
        group.add_argument("--json", action="store_true", help="print JSON")
    formats.add_argument("--csv", action="store_true", help="print a row for each game")
    return parser


def _stated_rules(options: argparse.Namespace) -> StatedRules:
    stated = StatedRules()
    if options.draw:
        stated["draw"] = options.draw
    if options.passes:
        stated["passes"] = PASSES[options.passes]
    return stated


def _rules(options: argparse.Namespace) -> Rules:
    return Rules().under(_stated_rules(options))


def _game_in_file(options: argparse.Namespace, usual: Rules | None = None) -> Game | None:
    if options.file is None:
        return None
    if options.deal is not None:
        raise CommandError("give a FILE or --deal, not both")
    try:
        return load_game(options.file, usual or Rules(), _stated_rules(options))
    except InputError as error:
        raise CommandError(f"{options.file}: {error}") from None


def _play(options: argparse.Namespace) -> int:
    from kapall_qt.commands import play
    from kapall_qt.storage.settings import load_settings

    play.load_qt()
    from kapall_qt.storage.instance import Launch

    paths, rules, game, unread_file = (
        find_paths(options.data_dir),
        _stated_rules(options),
        None,
        None,
    )
    try:
        if options.file:
            game = _game_in_file(options, load_settings(paths.settings).under(rules).rules)
    except CommandError:
        if sys.stderr and not options.from_desktop:
            raise
        unread_file = str(options.file.absolute())
    deal = None if options.deal is None else parse_deal(options.deal)
    token = os.environ.get("XDG_ACTIVATION_TOKEN") or os.environ.get("DESKTOP_STARTUP_ID")
    return play.run(Launch(game, deal, rules, options.lang, unread_file, token), paths)


def _show(options: argparse.Namespace) -> None:
    from kapall_qt.commands import stored

    if game := _game_in_file(options):
        stored.print_game(game, len(game.line), options.json)
    elif options.deal is not None:
        stored.print_game(Game(parse_deal(options.deal), _rules(options)), 0, options.json)
    elif stated := _stated_rules(options):
        raise CommandError(f"--{next(iter(stated))} needs --deal")
    else:
        stored.print_last_game(find_paths(options.data_dir), options.json)


def _solve(options: argparse.Namespace) -> None:
    if not 0 < options.seconds < math.inf:
        raise CommandError(f"--seconds must be a number above 0, not {options.seconds:g}")
    from kapall_qt.commands.solve import run

    run(*_games(options, "solve"), options.seconds, options.json)


def _hint(options: argparse.Namespace) -> None:
    from kapall_qt.commands.hint import run

    run(*_games(options, "hint"), options.follow, options.json)


def _review(options: argparse.Namespace) -> None:
    from kapall_qt.commands.review import run

    if game := _game_in_file(options):
        run(game, options.json)


def _habits(options: argparse.Namespace) -> None:
    games, faults = [], []
    for file in options.files:
        try:
            games.append(load_game(file))
        except InputError as error:
            faults.append(f"{file}: {error}")
    if faults:
        raise CommandError("\nkapall: ".join(faults))
    from kapall_qt.commands import habits

    if games:
        habits.of_files(games, options.json)
    else:
        habits.of_stored_games(find_paths(options.data_dir), options.json)


def _games(options: argparse.Namespace, command: str) -> tuple[Iterable[Game], int]:
    """Return the file's game or the range's deals, and how many they are."""
    if game := _game_in_file(options):
        if command == "solve" and game.unknown:
            raise CommandError(
                f"{options.file}: solve needs every card, and this position has unknown ones;"
                " 'kapall hint' takes it"
            )
        return [game], 1
    if options.deal is None:
        raise CommandError(f"{command} needs a FILE or --deal")
    first, last = _deal_range(options.deal)
    games = (Game(deal, _rules(options)) for deal in range(first, last + 1))
    return games, last - first + 1


def _deal_range(text: str) -> tuple[int, int]:
    ends = re.fullmatch(r"(.+?)[-–—](.+)", text)
    first, last = map(parse_deal, ends.groups() if ends else (text, text))
    if first > last:
        raise CommandError(f"the range of deals {first}-{last} runs backwards")
    if first <= MAX_DEAL < last:
        raise CommandError("a range cannot run from a numbered deal to an own deal")
    return first, last


def _stats(options: argparse.Namespace) -> None:
    from kapall_qt.commands import stored

    paths = find_paths(options.data_dir)
    if options.csv:
        stored.print_csv(paths)
    else:
        stored.print_summary(paths, options.json)


def _export(options: argparse.Namespace) -> None:
    from kapall_qt.commands.transfer import export_records

    export_records(find_paths(options.data_dir), options.file)


def _import(options: argparse.Namespace) -> None:
    from kapall_qt.commands.transfer import import_records

    import_records(find_paths(options.data_dir), options.file.absolute(), options.json)


def _desktop(options: argparse.Namespace) -> None:
    from kapall_qt.commands import desktop

    if options.action == "install":
        desktop.install()
    else:
        desktop.remove()
