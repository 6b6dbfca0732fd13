"""Reads, updates, writes and compiles Qt Linguist's catalogues."""

import shutil
import subprocess
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from .placeholders import explained

ROOT = Path(__file__).resolve().parents[3]
FOLDER = ROOT / "resources" / "translations"
_SOURCES = ("solonqt", "ui", "packaging/generators/make_help_pictures.py")


@dataclass
class Message:
    context: str
    source: str
    note: str
    is_plural: bool
    texts: list[str]  # One for each of the language's plural forms, or else one.
    finished: bool

    @property
    def key(self) -> tuple[str, str]:
        return self.context, self.source


def path_of(language: str, folder: Path = FOLDER) -> Path:
    return folder / f"solonqt_{language}.ts"


def catalogued() -> list[str]:
    return sorted(path.stem.removeprefix("solonqt_") for path in FOLDER.glob("solonqt_*.ts"))


def extract(languages: Iterable[str]) -> dict[str, list[Message]]:
    """All that the source marks, untranslated, with room for each language's plural forms."""
    with TemporaryDirectory() as folder:
        paths = {language: path_of(language, Path(folder)) for language in languages}
        options = ("-tr-function-alias", "translate+=plural", "-extensions", "py,ui")
        _run("lupdate", *options, *_SOURCES, "-ts", *paths.values())
        found = {language: read(path) for language, path in paths.items()}
    for messages in found.values():
        for message in messages:
            message.note = explained(message.source, message.note)
    return found


def update(languages: Iterable[str]) -> dict[str, list[Message]]:
    """Adds new strings to each catalogue, drops those that have gone, and compiles it."""
    found = extract(languages)
    for language, messages in found.items():
        path = path_of(language)
        known = {message.key: message for message in read(path)} if path.exists() else {}
        for message in messages:
            if old := known.get(message.key):
                message.texts, message.finished = old.texts, old.finished
        write(path, messages)
        release(path)
    return found


def read(path: Path) -> list[Message]:
    return list(_messages(ElementTree.parse(path).getroot()))


def write(path: Path, messages: Iterable[Message]) -> None:
    """With no line numbers, so that the file changes only when a string does."""
    add = ElementTree.SubElement
    root = ElementTree.Element("TS", version="2.1", language=path.stem.removeprefix("solonqt_"))
    contexts: dict[str, ElementTree.Element] = {}
    for message in messages:
        if message.context not in contexts:
            contexts[message.context] = add(root, "context")
            add(contexts[message.context], "name").text = message.context
        entry = add(contexts[message.context], "message")
        add(entry, "source").text = message.source
        if message.note:
            add(entry, "extracomment").text = message.note
        translation = add(entry, "translation", {} if message.finished else {"type": "unfinished"})
        if message.is_plural:
            entry.set("numerus", "yes")
            for text in message.texts:
                add(translation, "numerusform").text = text
        else:
            translation.text = message.texts[0]
    ElementTree.indent(root)
    body = ElementTree.tostring(root, "unicode")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode())


def release(path: Path) -> None:
    """Compiles the .qm file beside the catalogue."""
    _run("lrelease", "-nounfinished", path)


def _messages(root: ElementTree.Element) -> Iterator[Message]:
    for context in root.iter("context"):
        for entry in context.iter("message"):
            translation = next(entry.iter("translation"))
            yield Message(
                context.findtext("name", ""),
                entry.findtext("source", ""),
                entry.findtext("extracomment", ""),
                entry.get("numerus") == "yes",
                [each.text or "" for each in list(translation) or [translation]],
                "type" not in translation.attrib,
            )


def _run(tool: str, *arguments: str | Path) -> None:
    program = shutil.which(f"pyside6-{tool}", path=sysconfig.get_path("scripts"))
    if not program:
        raise SystemExit(f"pyside6-{tool} is missing. It comes with PySide6.")
    run = subprocess.run([program, *arguments], cwd=ROOT, capture_output=True, text=True)
    if run.returncode:
        raise SystemExit(f"{tool} failed:\n{run.stderr}")
