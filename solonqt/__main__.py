"""Chooses the command line, the solver process or the window, and imports only that."""

import gc
import sys
from collections.abc import Sequence

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED


def _run(arguments: Sequence[str]) -> int:
    if not arguments:
        return _open_window()
    if list(arguments) == ["--solver-process"]:
        from solonqt.coach.worker import serve

        return serve()

    from solonqt.cli.arguments import options_of, parse

    parsed = parse(arguments)
    if parsed.command in ("show", "solve"):
        from solonqt.cli.output import printing
        from solonqt.cli.positions import run

        return printing(lambda: run(parsed))
    if parsed.command == "stats":
        from solonqt.app.stats import print_statistics
        from solonqt.cli.output import printing

        return printing(lambda: print_statistics(as_json=parsed.json))
    record = None
    if parsed.game:
        from solonqt.core.shuffle import random_deal

        keys = {"game": parsed.game, "deal": parsed.deal or random_deal(), **options_of(parsed)}
        record = "\n".join(["solonqt 1", *(f"{key}: {value}" for key, value in keys.items())])
    return _open_window(parsed.file, record, self_check=parsed.self_check)


def _open_window(
    file: str | None = None, record: str | None = None, *, self_check: bool = False
) -> int:
    from solonqt.app.preflight import obstacle

    if problem := obstacle():
        print(f"solonqt: {problem}", file=sys.stderr)
        return 1
    if self_check:
        from solonqt.app.self_check import run_self_check

        return run_self_check()

    gc.disable()  # Start-up makes little garbage. `launch` collects again once the cards show.
    from solonqt.app.launch import launch

    return launch(file, record)


if __name__ == "__main__":
    sys.exit(main())
