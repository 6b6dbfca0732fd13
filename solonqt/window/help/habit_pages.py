"""The manual's pages on habits. The coach itself words each worked example, in any language."""

from html import escape

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QImage

from solonqt.coach.habits import Habit
from solonqt.coach.lessons.habit_notes import NOTES
from solonqt.core.phrase import Phrase
from solonqt.text.translation import DEAL_TITLE, said, translated
from solonqt.window.help.game_pages import DIAGRAMS
from solonqt.window.help.markup import anchor, bullets, escaped, note, paragraph
from solonqt.window.help.table_diagram import table_diagram

translate = QCoreApplication.translate
TOPIC = "habits"  # Each habit's page hangs under this one.
HABITS = {habit.topic: habit for habit in Habit}


def list_of_habits() -> str:
    #: The title of a page: rules of thumb that good players keep to.
    title = translate("Habits", "Good habits")
    lead = translate(
        "Habits",
        "Most mistakes break one of these rules of thumb. Hints and reviews name them, and each "
        "has a worked example. They are here because a player who ignores them loses more games.",
    )
    rows = (
        f'<tr><td class="term" width="38%">{anchor(f"{topic}.html", translated(habit.advice))}</td>'
        f"<td>{escaped(NOTES[habit].rule)}</td></tr>"
        for topic, habit in HABITS.items()
    )
    return (
        f'<h1>{escape(title)}</h1><p class="lead">{escape(lead)}</p>'
        f'<table width="100%">{"".join(rows)}</table>'
    )


def page_of(habit: Habit) -> str:
    notes = NOTES[habit]
    example = notes.example.worked()
    game = Phrase(DEAL_TITLE, game=Phrase(example.history.rules.title), deal=notes.example.deal)
    #: {deal} is "Klondike #24". {move} is "five of clubs to column 3" or the like.
    opening = translate("Habits", "In {deal}, the arrow shows a tempting move: {move}.")
    opening = opening.format(deal=translated(game), move=translated(example.tempting))
    #: Describes a picture to a screen reader.
    described = translate("Habits", "The table, with an arrow for the tempting move.")
    #: The headings of a habit's page.
    headings = translate("Habits", "An example"), translate("Habits", "The better way")
    back = anchor(f"{TOPIC}.html", translate("Habits", "All the habits"))
    return (
        f'<h1>{escaped(habit.advice)}</h1><p class="lead">{escaped(notes.rule)}</p>'
        f"{paragraph([notes.reason])}<h3>{escape(headings[0])}</h3>"
        f"{paragraph([opening, *example.memory])}"
        f'<p class="picture"><img src="{DIAGRAMS}{habit.topic}" alt="{escape(described)}"></p>'
        f"{note(escaped(example.why.words))}<h3>{escape(headings[1])}</h3>"
        f"{bullets(map(said, example.better), 'ol')}"
        f"<p>{back}</p>"
    )


def picture_of(habit: Habit) -> QImage:
    example = NOTES[habit].example
    history = example.history()
    return table_diagram(history.rules, example.move, history.state)
