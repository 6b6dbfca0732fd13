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
    if list(arguments) == ["--deck-process"]:
        from solonqt.table.decks.process import draw_request

        return draw_request()

    from solonqt.cli.arguments import POSITION_COMMANDS, parse, window_record

    parsed = parse(arguments)
    if parsed.command in POSITION_COMMANDS:
        from solonqt.cli.output import printing
        from solonqt.cli.positions import run

        return printing(lambda: run(parsed))
    if parsed.command == "stats":
        from solonqt.app.stats import print_statistics
        from solonqt.cli.output import printing

        return printing(lambda: print_statistics(as_json=parsed.json))
    return _open_window(parsed.file, window_record(parsed), self_check=parsed.self_check)


def _open_window(
    file: str | None = None, record: str | None = None, *, self_check: bool = False
) -> int:
    if not self_check:
        gc.disable()  # Start-up makes little garbage. `launch` collects again once the cards show.
    # Once PySide is loaded, it reads the source of every module that is imported.
    import solonqt.records  # noqa: F401
    from solonqt.app.preflight import import_failure, obstacle

    if problem := obstacle():
        return _give_up(problem, unattended=self_check)
    if self_check:
        from solonqt.app.self_check import run_self_check

        return run_self_check()

    try:
        from solonqt.app.launch import launch
    except ImportError as error:
        return _give_up(import_failure(error))
    return launch(file, record)


def _give_up(problem: str, *, unattended: bool = False) -> int:
    from solonqt.app.alert import alert

    alert(problem, unattended=unattended)
    return 1


if __name__ == "__main__":
    sys.exit(main())
