"""The words of a summary."""

from dataclasses import dataclass, field

from PySide6.QtCore import QCoreApplication

from solonqt.core.rules import Rules
from solonqt.results.awards import Award
from solonqt.text.translation import translated

translate = QCoreApplication.translate
Figure = tuple[str, str]  # A label and its value.


@dataclass
class Summary:
    headline: str
    subject: str  # Which deal it was.
    is_win: bool
    figures: list[Figure]
    onward: str  # The label of the usual next step.
    honours: list[str] = field(default_factory=list)
    awards: list[Award] = field(default_factory=list)  # That are new.
    notes: list[str] = field(default_factory=list)
    word: str = ""  # The sentence that gives the secret word.
    holes: tuple[int, ...] = ()  # The round so far.
    can_play_on: bool = False  # A goal is met, and its game is not over.
    next_challenge: tuple[Rules, int, str] | None = None

    @property
    def detail(self) -> str:
        """The one line that goes under the headline during the cascade."""
        return next(iter([*filter(None, [self.word]), *self.notes]), self.subject)

    def text(self) -> str:
        figures = [figure_text(figure) for figure in self.figures]
        honours = [*self.honours, *map(award_text, self.awards)]
        lines = [self.headline, self.subject, *figures, *honours, *self.notes, self.word]
        return "\n".join(filter(None, lines))


def figure_text(figure: Figure) -> str:
    #: A figure in a line of text, such as "Moves: 87".
    return translate("Summary", "{label}: {value}").format(label=figure[0], value=figure[1])


def award_text(award: Award) -> str:
    return translate("Summary", "New award: {award}").format(award=translated(award.title))
