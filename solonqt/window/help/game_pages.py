"""The parts of the manual that are put together from the games themselves, in any language."""

from html import escape

from PySide6.QtCore import QCoreApplication

from solonqt.coach.lessons.game_notes import NOTES, Notes
from solonqt.coach.lessons.maker import has_lesson
from solonqt.core.rules import Rules
from solonqt.games import GAMES
from solonqt.text.figures import rules_name
from solonqt.text.translation import translated
from solonqt.window.help.markup import anchor, bullets, escaped, note, paragraph
from solonqt.window.widgets import game_facts

translate = QCoreApplication.translate
LESSON_SCHEME = "lesson"
DIAGRAMS = "table/"  # A picture of this name, with a game's after it, is drawn and not read.


def page_from_rules(name: str) -> str:
    """For a game that has no page of its own in the manual."""
    rules = GAMES[name]()
    goal, deal, play = rules.explanation()
    notes = NOTES.get(name, Notes(rules.summary, ()))
    #: Describes a picture to a screen reader.
    described = translate("Help", "The table of {game}, as it is dealt.")
    described = escape(described.format(game=translated(rules.title)))
    options = (each.label for option in rules.options for each in option.choices or [option])
    sections = (
        #: The headings of a game's page.
        ("object", translate("Help", "The object"), paragraph([goal])),
        ("deal", translate("Help", "The deal"), paragraph(deal)),
        ("rules", translate("Help", "The rules"), bullets(play) + _how_to_move(rules)),
        ("options", translate("Help", "Options"), bullets(options)),
        ("tips", translate("Help", "Tips"), bullets(notes.tips)),
    )
    return (
        f'<h1>{escaped(rules.title)}</h1><p class="lead">{escaped(notes.introduction)}</p>'
        f'<p class="picture"><img src="{DIAGRAMS}{name}" alt="{described}"></p>'
    ) + "".join(f'<h2 id="{at}">{escape(title)}</h2>{body}' for at, title, body in sections if body)


def with_lesson_and_facts(name: str, html: str) -> str:
    """Try It follows the first paragraph of a game's page, and the facts end its opening."""
    rules = GAMES[name]()
    rates = game_facts.win_rate_lines(rules)
    if rates and rules.options:
        rates.insert(0, rules_name(rules, translated))  # Other options have other rates.
    facts = [game_facts.other_names_text(GAMES[name]), " \N{MIDDLE DOT} ".join(rates)]
    if lines := "<br>".join(map(escape, filter(None, facts))):
        html = html.replace("<h2", f"<p>{lines}</p><h2", 1)
    if not has_lesson(name):
        return html
    link = "<b>" + anchor(f"{LESSON_SCHEME}:{name}", translate("Help", "Try It")) + "</b>"
    #: {link} is "Try It".
    offer = translate(
        "Help",
        "{link}: learn the rules on the real table, in a few guided moves. Your own game waits.",
    )
    return html.replace("</p>", f"</p>{note(escape(offer).format(link=link))}", 1)


def family_anchor(game: str) -> str:
    return GAMES[game].family.name.lower()


def game_tables() -> str:
    """Every game with its line, and a section for each family."""

    def table(games: list[str]) -> str:
        rows = (
            f'<tr><td class="term" width="32%">{_link(name)}</td>'
            f"<td>{escaped(GAMES[name].summary)}</td></tr>"
            for name in games
        )
        return f'<table width="100%">{"".join(rows)}</table>'

    return table(game_facts.leading_games()) + "".join(
        f'<h2 id="{family_anchor(games[0])}">{escape(heading)}</h2>{table(games)}'
        for heading, games in game_facts.families()
    )


def game_links() -> str:
    """Table rows: the leading games with their lines, and the other names by family."""
    rows = [(_link(name), escaped(GAMES[name].summary)) for name in game_facts.leading_games()]
    rows += [
        (escape(title), ", ".join(map(_link, games))) for title, games in game_facts.families()
    ]
    return "".join(f'<tr><td class="term">{term}</td><td>{rest}</td></tr>' for term, rest in rows)


def _how_to_move(rules: Rules) -> str:
    #: {mouse} and {keyboard} are links, with the next two texts.
    text = escape(translate("Help", "You can play with {mouse} or with {keyboard}."))
    text = text.format(
        mouse=anchor("mouse.html", translate("Help", "the mouse")),
        keyboard=anchor("keyboard.html", translate("Help", "the keyboard")),
    )
    if rules.plays_on_click:
        text += " " + escape(translate("Help", "One click plays a card."))
    return f"<p>{text}</p>"


def _link(name: str) -> str:
    return anchor(f"{name}.html", translated(GAMES[name].title))
