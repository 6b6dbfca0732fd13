"""Finds what is wrong in a catalogue, short of its wording."""

import re
from collections.abc import Iterator
from string import Formatter

from solonqt.core.phrase import Inflected, inflected
from solonqt.text.translation import COMMA

from .catalogue import Message

_CARD = "{rank} of {suit}"
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_MNEMONIC = re.compile(r"&(?=[^&\s])")


def faults(messages: list[Message], marked: list[Message]) -> Iterator[tuple[Message, str]]:
    """`marked` is what `extract` finds in the source for this language."""
    known = {message.key: message for message in messages}
    forms = _forms_by_placeholder(messages)
    for wanted in marked:
        message = known.pop(wanted.key, None)
        if message is None or not message.finished or not all(message.texts):
            yield wanted, "is not translated"
        elif len(message.texts) != len(wanted.texts):
            yield message, f"needs {len(wanted.texts)} plural forms"
        else:
            found = (fault for text in message.texts for fault in _faults(message, text, forms))
            yield from ((message, fault) for fault in dict.fromkeys(found))
    for message in known.values():
        yield message, "is no longer in the source"


def _forms_by_placeholder(messages: list[Message]) -> dict[str, set[str]]:
    forms: dict[str, set[str]] = {name: set() for name in ("card", "pile", "rank", "suit", "cards")}
    for message in messages:
        if name := _placeholder_for(message):
            forms[name] |= set(_variants(message.texts[0])) - {""}
    listed = forms["card"] | forms["pile"]
    return forms | {
        "other": forms["card"],
        "under": forms["card"],
        "source": forms["pile"],
        "first": listed,
        "rest": listed,
    }


def _placeholder_for(message: Message) -> str:
    """The one that this string is put in, if it is a name that may have forms."""
    if message.context == "Cards":
        return "card" if message.source == _CARD else "suit" if message.source in _SUITS else "rank"
    return "pile" if message.context == "Piles" else "cards" if message.source == COMMA else ""


def _variants(text: str) -> dict[str, str]:
    name = inflected(text)
    assert isinstance(name, Inflected)
    return {"": name, **name.forms}


def _faults(message: Message, text: str, forms: dict[str, set[str]]) -> Iterator[str]:
    source, variants = message.source, _variants(text)
    if len(variants) > 1 and not _placeholder_for(message):
        yield "is not the name of a card or a pile, and cannot have forms"
    wanted = {name for name, _ in _fields(source)}
    for variant, words in variants.items():
        try:
            fields = _fields(words)
        except ValueError:
            yield "has a stray brace"
            return
        used = {name for name, _ in fields}
        if used - wanted or (wanted - used and not variant):  # A form may be only an ending.
            yield f"must have the placeholders {sorted(wanted)}"
        for name, form in fields:
            is_a_name = name not in ("first", "rest") or source == COMMA
            if form and not (is_a_name and form in forms.get(name, ())):
                yield f"asks for {{{name}:{form}}}, a form that no such name has"
    if ("%n" in source) != ("%n" in text):
        yield "must have %n where the source has it, and only there"
    if len(_MNEMONIC.findall(source)) != len(_MNEMONIC.findall(text)):
        yield "must have one mnemonic if the source has one, and otherwise none"
    if source.partition("\t")[2] != text.partition("\t")[2]:
        yield "must keep the tab and the key after it"
    if re.findall(r"\(\*.*\)", source) != re.findall(r"\(\*.*\)", text):
        yield "must keep the file pattern and its brackets"
    if source.endswith("...") and not text.endswith("..."):
        yield "must end in three full stops"


def _fields(text: str) -> list[tuple[str, str]]:
    return [(name, form or "") for _, name, form, _ in Formatter().parse(text) if name is not None]
