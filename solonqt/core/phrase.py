"""Text for players, written without Qt and translated by whoever shows it."""

import re
from collections.abc import Callable

_ENDING = re.compile(r"\((e?s)\)|\((\w+)/(\w+)\)")


class Marked(str):
    """English text that knows where it stands in a catalogue."""

    context = ""
    source = ""  # As the catalogue has it.
    number = -1  # Chooses the plural form.


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Mark `text` for Qt's lupdate, which looks for this name."""
    marked = Marked(text)
    marked.context, marked.source = context, text
    return marked


def plural(context: str, text: str, disambiguation: str, number: int) -> str:
    """Mark a text such as "%n card(s) (is/are) left". lupdate needs the empty third argument."""

    def ending(found: re.Match[str]) -> str:
        return (found[2] or "") if abs(number) == 1 else found[1] or found[3]

    marked = Marked(_ENDING.sub(ending, text).replace("%n", str(number)))
    marked.context, marked.source, marked.number = context, text, number
    return marked


class Inflected(str):
    """A translated name with its grammatical forms, which `{card:acc}` in a sentence picks from."""

    forms: dict[str, str]

    def __format__(self, form: str) -> str:
        return self.forms.get(form, str.__str__(self))


def inflected(translation: str, values: dict[str, object] | None = None) -> str:
    """Reads `plain|name=form|name=form`, and fills any placeholders in each from `values`."""
    plain, *others = re.split(r"\|(?=\w+=)", translation)
    forms = {name: text for name, _, text in (other.partition("=") for other in others)}
    if values is not None:
        plain = plain.format(**values)
        forms = {name: text.format(**values) for name, text in forms.items()}
    result = Inflected(plain)
    result.forms = forms
    return result


class Phrase:
    """A marked template and its values. Values that are phrases are translated too."""

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str] = str) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }
        template = translate(self.template)
        text = inflected(template, values)
        if template[:1] == "{" and self.template[:1].isupper():
            return text[:1].upper() + text[1:]  # This language starts the sentence with a name.
        return text

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Phrase):
            return False
        return (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)

    def __str__(self) -> str:
        return str.__str__(self.render())

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"
