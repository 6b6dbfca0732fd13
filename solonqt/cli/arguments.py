"""The command line's grammar."""

import argparse
import math
import textwrap
from collections.abc import Callable, Sequence
from contextlib import suppress

from solonqt import kernels
from solonqt.core.shuffle import random_deal
from solonqt.games import GAMES, OPTIONS
from solonqt.records import RecordError
from solonqt.records.deal_numbers import parse_deal, parse_named_deal
from solonqt.records.values import parse_value
from solonqt.version import __version__

# The commands that work on positions, each with its purpose.
POSITION_COMMANDS = {
    "show": "Print the position after each record's moves.",
    "solve": "Say whether each position can still be won, and how. It sees every card.",
    "advise": "Give the fair coach's move and its chance of winning. It sees only what you have.",
    "autoplay": "Let the fair coach play each position out, with no undo.",
    "review": "Give the fair coach's review of each record: its accuracy, and each mistake.",
}
_COMMAND_NAMES = (*POSITION_COMMANDS, "stats")
_EFFORTS = ("quick", "normal", "deep")
_COMMANDS = """commands:
  solonqt show FILE...      print the position after each record's moves
  solonqt solve FILE...     say whether each position can still be won, and how
  solonqt advise FILE...    give the fair coach's move, and the chances of winning
  solonqt autoplay FILE...  let the fair coach play each position out
  solonqt review FILE...    give the fair coach's review of each record
  solonqt stats             print the statistics

Each command has its own --help."""


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(f"SolonQt {__version__}\n{kernels.description()}")
        parser.exit()


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """`command` is one of POSITION_COMMANDS, stats or window."""
    command = arguments[0] if arguments and arguments[0] in _COMMAND_NAMES else "window"
    if command == "window":
        return _parse_window(arguments)
    if command == "stats":
        parser = argparse.ArgumentParser("solonqt stats", description="Print the statistics.")
        parser.add_argument("--json", action="store_true", help="print one object, keyed by game")
        return parser.parse_args(arguments[1:], argparse.Namespace(command=command))
    return _parse_positions(command, arguments[1:])


def options_of(parsed: argparse.Namespace) -> dict[str, str]:
    return {key: value for key in OPTIONS if (value := getattr(parsed, key)) is not None}


def record_values(parsed: argparse.Namespace) -> dict[str, str]:
    """The record keys that were given as flags, but for `deal`, which may be a range."""
    given = {key: getattr(parsed, key) for key in ("game", "pack", *OPTIONS, "moves")}
    return {key: value for key, value in given.items() if value is not None}


def window_record(parsed: argparse.Namespace) -> str | None:
    """The record that the window's flags describe, if they name a game."""
    if not parsed.game:
        return None
    values = {"deal": str(parsed.deal or random_deal())} if parsed.pack is None else {}
    lines = (f"{key}: {' '.join(v.split())}" for key, v in (values | record_values(parsed)).items())
    return "\n".join(["solonqt 1", *lines])


def _parse_window(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "solonqt",
        description="Desktop solitaire. With no arguments, opens the window on the last game.",
        epilog=f"{_games()}\n\n{_COMMANDS}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a record or a board to open")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version, and exit")
    parser.add_argument(
        "--self-check", action="store_true", help="check that this installation works, and exit"
    )
    _add_record_keys(parser, "a deal number")
    parsed = parser.parse_args(arguments, argparse.Namespace(command="window"))
    _read_deal(parser, parsed, parse_deal)
    described = parsed.deal or record_values(parsed).keys() - {"game"}
    if parsed.file in _COMMAND_NAMES and (parsed.game or described):
        parser.error(f"put the command first: solonqt {parsed.file} ...")
    if parsed.file and (parsed.game or described):
        parser.error("give either a FILE or --game and its options, not both")
    if described and not parsed.game:
        parser.error("--game is needed with --deal or an option")
    return parsed


def _parse_positions(command: str, arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        f"solonqt {command}",
        description=textwrap.fill(POSITION_COMMANDS[command], 78),
        epilog=_games(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="a record or a board, or - for standard input"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    if command == "solve":
        parser.add_argument(
            "--seconds",
            type=_seconds,
            default=10.0,
            metavar="S",
            help="CPU time allowed for each position (default 10)",
        )
    if command in ("advise", "autoplay"):
        parser.add_argument(
            "--effort",
            type=str.lower,
            choices=_EFFORTS,
            default="normal",
            help="how much work goes into each decision (default normal)",
        )
    _add_record_keys(parser, "a deal number, or a range such as 1-300")
    # In Python 3.11, parse_intermixed_args takes a name after "--" for a flag.
    end = arguments.index("--") if "--" in arguments else len(arguments)
    parsed = parser.parse_intermixed_args(arguments[:end], argparse.Namespace(command=command))
    parsed.files = [*parsed.files, *arguments[end + 1 :]]
    _read_deal(parser, parsed, _deals)
    if parsed.files and (
        parsed.deal or parsed.pack is not None or any(record_values(parsed).values())
    ):
        parser.error("give either files or --game and --deal, not both")
    if not parsed.files and not (parsed.game and (parsed.deal or parsed.pack is not None)):
        parser.error("give a FILE, or both --game and --deal")
    return parsed


def _add_record_keys(parser: argparse.ArgumentParser, deal_help: str) -> None:
    keys = {"game": tuple(GAMES), **{key: option.values for key, option in OPTIONS.items()}}
    for key, values in keys.items():
        parser.add_argument(
            f"--{key}",
            dest=key,
            type=_checked(lambda text, key=key: parse_value(key, text)),  # type: ignore[misc]
            metavar="NAME" if key == "game" else "|".join(values),
            help="one of the games below" if key == "game" else _option_help(key),
        )
    cards = parser.add_mutually_exclusive_group()
    cards.add_argument("--deal", metavar="N", help=deal_help)
    cards.add_argument(
        "--pack", metavar="CARDS", help='all the cards in the order dealt, such as "AS TD 7H ..."'
    )
    parser.add_argument("--moves", help='moves to play first, such as "S-S S-3"')


def _games() -> str:
    names = textwrap.wrap(", ".join(GAMES), 76, break_on_hyphens=False)
    return "\n  ".join(["games:", *names])


def _option_help(key: str) -> str:
    games = (game.title for game in GAMES.values() if key in (each.key for each in game.options))
    return f"in {' and '.join(games)}; default {OPTIONS[key].default}"


def _checked(convert: Callable[[str], object]) -> Callable[[str], object]:
    def checked(text: str) -> object:
        try:
            return convert(text)
        except RecordError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return checked


def _read_deal(
    parser: argparse.ArgumentParser, parsed: argparse.Namespace, read: Callable[[str, str], object]
) -> None:
    """Once the game is known, since `ms` numbers depend on it. A title may name the game."""
    if parsed.deal is None:
        return
    with suppress(RecordError):
        parsed.game = parsed.game or parse_named_deal(parsed.deal).game or None
    try:
        parsed.deal = read(parsed.deal, parsed.game or "")
    except (RecordError, argparse.ArgumentTypeError) as error:
        parser.error(f"argument --deal: {error}")


def _deals(text: str, game: str) -> range:
    first, _, last = text.partition("-")
    if not (
        first.strip()[-1:].isdigit() and any(map(str.isdigit, last))
    ):  # A title has dashes too.
        first = last = text
    deals = range(parse_deal(first, game), parse_deal(last, game) + 1)
    if not deals:
        raise argparse.ArgumentTypeError(f"the range {text} runs backwards")
    return deals


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds
