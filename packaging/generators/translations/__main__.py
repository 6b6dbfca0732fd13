"""Run `PYTHONPATH=packaging python -m generators.translations`. See docs/translating.md."""

import argparse
import sys
from pathlib import Path

from solonqt.window.help.manual import HELP, STAMP, is_outdated, stamp_for
from solonqt.window.widgets.language import ENGLISH

from .catalogue import catalogued, extract, update
from .checks import faults


def update_catalogues(languages: list[str]) -> int:
    marked, count = extract(languages), 0
    for language, messages in update(languages).items():
        for message, fault in faults(messages, marked[language]):
            print(f"{language}, {message.context}: {message.source!r} {fault}")
            count += 1
    print(f"Compiled {', '.join(languages)}. Faults: {count}.")
    return count


def list_outdated_pages() -> int:
    pages = [page for page in sorted(HELP.glob("*/*.html")) if page.parent.name != ENGLISH]
    outdated = [page for page in pages if is_outdated(page)]
    for page in outdated:
        print(page.relative_to(HELP.parents[1]).as_posix())
    print(f"Translated pages whose English source has changed: {len(outdated)} of {len(pages)}.")
    return len(outdated)


def stamp(page: Path) -> None:
    english = HELP / ENGLISH / page.name
    if not (page.is_file() and english.is_file()) or page.samefile(english):
        raise SystemExit(f"{page} is not a translated page of the manual.")
    text = STAMP.sub("", page.read_text(encoding="utf-8-sig"))
    page.write_bytes((stamp_for(english.read_text(encoding="utf-8")) + text).encode())


def main() -> int:
    parser = argparse.ArgumentParser(description="Updates, checks and compiles the catalogues.")
    parser.add_argument("languages", nargs="*", help="such as de or pt_BR; by default, all")
    parser.add_argument(
        "--outdated", action="store_true", help="list pages whose English source has changed"
    )
    parser.add_argument(
        "--stamp", nargs="+", type=Path, metavar="PAGE", help="mark pages as up to date"
    )
    arguments = parser.parse_args()
    if arguments.outdated:
        return int(list_outdated_pages() > 0)
    if arguments.stamp:
        for page in arguments.stamp:
            stamp(page)
        return 0
    return int(update_catalogues(arguments.languages or catalogued()) > 0)


if __name__ == "__main__":
    sys.exit(main())
