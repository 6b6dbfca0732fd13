"""The manual is held to the program: a new message, command or shortcut fails until it is in."""

import ast
import re
from functools import cache
from html import unescape
from itertools import pairwise
from pathlib import Path

import pytest
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

import solonqt
from solonqt.app.game_window import GameWindow
from solonqt.coach.lessons.game_notes import NOTES
from solonqt.core.moves import Move, Refusal, Step
from solonqt.engine.registry import solve
from solonqt.engine.toolkit.solution import Verdict
from solonqt.games import GAMES
from solonqt.records import read_record
from solonqt.session.session import Session
from solonqt.storage.profile import Profile
from solonqt.window.help.browser import HelpWindow
from solonqt.window.help.game_pages import DIAGRAMS
from solonqt.window.help.manual import HELP, Manual, check_pages, topics
from solonqt.window.help.search import search

SOURCE = Path(solonqt.__file__).parent
REFUSALS = [getattr(Refusal, name) for name in vars(Refusal) if name.isupper()]
PAGES = Manual("en").readable_pages()
# Here every text is a message, though written without a full stop to be part of a longer one.
CAUSES = ("records/", "results/fame/")
# These say all that there is to say: the lessons, the coach's reasons, and what is only spoken.
SELF_EXPLAINING = ("coach/lessons/", "coach/teaching/", "table/accessibility/")
# So do the tasks of the goals, the awards and the medals.
SELF_EXPLAINING += ("challenges/goal_words", "results/awards", "results/medal_words")
# Sentences that are captions, and not news of anything.
CAPTIONS = {
    "Habit: {habit}. {key} shows an example.",
    "In {deal}, the arrow shows a tempting move: {move}.",
    "The table, with an arrow for the tempting move.",
    "Most mistakes break one of these rules of thumb. Hints and reviews name them, and each has a "
    "worked example. They are here because a player who ignores them loses more games.",
    "Finish any one to win the day.",
    "You have earned {earned} of {count}. Past games count too.",
    "Days won: {days}, streak: {streak}, best streak: {best}",
    "Review a game to learn how accurately you played it. Each reviewed game is charted here.",
    "Win ten days of a month for a medal.",
    "Review a game to learn which habits cost you most.",
    "No mistake in your reviewed games broke a habit.",
    "Reviewed games: {count}. The cost is in points of your chance of winning. "
    "A trend needs {least} reviewed games.",
    "Watch the coach play on, as far as the next rule.",
    "The table of {game}, as it is dealt.",
    "You can play with {mouse} or with {keyboard}.",
    "One click plays a card.",
    "No game has that name.",
    "Step {number} of {count}. {task} (Keys: {keys})",
    "Well done! {closing} You can play on with these cards.",
    "{link}: learn the rules on the real table, in a few guided moves. Your own game waits.",
    "Built with Qt {qt} and Python {python}.",
    "Every deal can be won, and each is harder than the last. "
    "Win all {} to earn the month's secret word.",
    "This page has not been translated yet, so it is in English.",
    "The English page has changed since this translation was made from it.",
    "Green: could be won. Red: lost. Grey: not decided.",
    "One click plays a card. Won games finish themselves, and sound is on.",
    "Type your moves on a quiet table, with numbered piles and prompts.",
    "Up to 20 digits. The first million numbers give Microsoft's deals.",
    "Up to 20 digits. A number always gives the same deal, as in PySolFC.",
    "Every win reveals a word to be written here.",
    "Wins without help come first.",
    "Your win rate is charted here once you have played two games.",
}


def plain(text):
    """In lower case and on one line, with {} for each value."""
    text = re.sub(r"<var>.*?</var>|\{\w*\}", "{}", text)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", text)).lower().split())


@cache
def marked_texts(path):
    source = path.read_text(encoding="utf-8")
    is_marked = re.search(r"\b(tr|translate|QT_TRANSLATE_NOOP|plural)\(", source)
    return list(marked_in(ast.parse(source))) if is_marked else []


def marked_in(tree):
    for node in ast.walk(tree):
        match node:
            case ast.Call(_, [ast.Constant("Rules"), *_]):
                pass  # A sentence of a game's page.
            case ast.Call(func, [*_, ast.Constant(str(text))]) if re.search(
                r"\b(tr|translate|QT_TRANSLATE_NOOP)$", ast.unparse(func)
            ):
                yield text
            case ast.Call(ast.Name("plural"), [_, ast.Constant(str(text)), *_]):
                yield re.sub(r"\((?:\w+/)?(\w+)\)", r"\1", text).replace("%n", "{}")


def messages():
    for path in SOURCE.rglob("*.py"):
        holds_causes = path.relative_to(SOURCE).as_posix().startswith(CAUSES)
        if path.relative_to(SOURCE).as_posix().startswith(SELF_EXPLAINING):
            continue
        for text in marked_texts(path):
            words = re.findall(r"[a-z]+", plain(text))
            is_sentence = re.search(r"[.?!](\s|$)|^[A-Z].*, .*: \{", text) and "&" not in text
            if len(words) > 1 and (is_sentence or holds_causes):
                yield from text.split("\n\n")


def label(action):
    return action.text().partition("\t")[0].replace("&", "").removesuffix("...")


def keys_in(topic):
    return set(re.findall(r"<kbd>(.*?)</kbd>", PAGES[topic].html))


def text_of(topic):
    return " ".join(f"{section.title} {section.text}" for section in PAGES[topic].sections)


@pytest.fixture
def main_window(qtbot):
    window = GameWindow(Session(Profile()))
    window.show()
    qtbot.addWidget(window)
    return window


def test_every_link_and_picture_is_alive(qapp):
    assert check_pages() == []


def test_no_page_or_picture_is_left_unused():
    english = HELP / "en"
    used = {f"{topic}.html" for topic in topics() if topic not in NOTES and "habit" not in topic}
    used |= {each for page in PAGES.values() for each in page.pictures if DIAGRAMS not in each}

    assert {path.relative_to(english).as_posix() for path in english.rglob("*.*")} == used


@pytest.mark.parametrize("topic", topics())
def test_a_page_has_anchors_for_the_contents_and_words_for_its_pictures(topic):
    page = PAGES[topic]
    anchors = [section.anchor for section in page.sections[1:]]

    assert all(anchors) and len(set(anchors)) == len(anchors)
    assert len(re.findall(r'<img [^>]*alt="\w', page.html)) == len(page.pictures)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_has_a_full_page(name):
    page, game = PAGES[name], GAMES[name]
    options = "".join(section.text for section in page.sections if section.anchor == "options")
    choices = [each.label for option in game.options for each in option.choices or [option]]

    assert page.title == game.title
    assert {"object", "deal", "rules", "tips"} <= page.anchors
    assert page.pictures
    assert [choice for choice in choices if choice.replace("&", "") not in options] == []
    assert f"{name}.html" in PAGES["index"].links and f"{name}.html" in PAGES["games"].links
    assert f"lesson:{name}" in page.links


@pytest.mark.parametrize("name", NOTES)
def test_a_page_from_the_rules_has_each_of_their_sentences_and_three_tips(name):
    goal, deal, play = GAMES[name]().explanation()
    text = {section.anchor: section.text for section in PAGES[name].sections}

    assert text["object"] == str(goal)
    assert text["deal"] == " ".join(map(str, deal))
    assert text["rules"].startswith(" ".join(map(str, play)))
    assert PAGES[name].html.partition('id="tips"')[2].count("<li>") == 3


def test_a_game_is_found_first_by_its_name_and_among_the_first_by_its_other_names():
    for name, game in GAMES.items():
        assert search(PAGES, game.title)[0].topic == name
        for other in set(game.other_names) - {"Solitaire"}:
            assert name in [hit.topic for hit in search(PAGES, other)[:3]], other


def test_every_message_is_explained():
    found = set(messages()) - CAPTIONS - {game.summary for game in GAMES.values()}
    explained = plain(" ".join(re.findall(r"(?s)<dt>(.*?)</dt>\s*<dd>", PAGES["messages"].html)))

    assert found > {refusal.value for refusal in REFUSALS}
    missing = sorted(text for text in found if plain(text) not in explained)
    assert not missing, "\n".join(["Add these to messages.html, or to CAPTIONS:", *missing])


def test_no_message_is_explained_that_the_program_does_not_have():
    known = plain(" ".join(text for path in SOURCE.rglob("*.py") for text in marked_texts(path)))
    entries = re.findall(r"(?s)<dt>(.*?)</dt>", PAGES["messages"].html)
    listed = [plain(text) for entry in entries for text in entry.split("<br>")]

    assert len(listed) > len(REFUSALS)
    gone = [text for text in listed if not all(s in known for s in re.split(r"(?<=[.?]) ", text))]
    assert not gone, "\n".join(["Take these out of messages.html:", *gone])


@pytest.mark.parametrize("refusal", REFUSALS)
def test_searching_for_a_refusal_leads_to_its_explanation(refusal):
    best = search(PAGES, refusal.value)[:2]  # The other may be the rule, in the same words.

    assert any(hit.topic == "messages" and refusal.value in hit.section.text for hit in best)


def test_the_keyboard_page_has_every_shortcut_and_no_other(main_window):
    main_window.commands.adapt_shortcuts("linux")
    actions = main_window.findChildren(QAction)
    shortcuts = {key.toString() for action in actions for key in action.shortcuts()}
    letters = {action.text().partition("\t")[2] for action in actions} - {""}
    on_the_table = {
        *"SRFDUYN",
        "Backspace",
        "Escape",
        "Enter",
        "Space",
        "Left",
        "Right",
        "Up",
        "Down",
    }
    everywhere = {key for topic in PAGES.keys() - {"index"} for key in keys_in(topic)}

    assert {"F1", "Ctrl+Z"} < shortcuts
    assert shortcuts | letters | on_the_table <= keys_in("keyboard")
    assert {key for key in everywhere if re.match(r"Ctrl\+|F\d", key)} <= shortcuts


def test_the_first_page_has_every_shortcut_of_the_help_window(qtbot):
    window = HelpWindow()
    qtbot.addWidget(window)
    shortcuts = {shortcut.key().toString() for shortcut in window.findChildren(QShortcut)}

    assert "Esc" in shortcuts
    assert shortcuts <= {QKeySequence(key).toString() for key in keys_in("index")}


def test_the_page_on_the_screen_names_every_command(main_window):
    menus = [action.menu() for action in main_window.menuBar().actions()]
    commands = {label(action) for menu in menus for action in menu.actions()}

    assert "New Deal" in commands
    assert [command for command in commands if command not in text_of("screen")] == []


def test_every_command_that_a_page_quotes_is_in_its_menu(main_window):
    real = set()
    for game in GAMES:
        main_window.parts.flow.switch_to(game)
        main_window.commands.options_menu.aboutToShow.emit()
        for menu in main_window.findChildren(QMenu):
            real |= {f"{label(menu.menuAction())} > {label(action)}" for action in menu.actions()}
    html = " ".join(" ".join(page.html for page in PAGES.values()).split())
    paths = (unescape(path).split(" > ") for path in re.findall(r"<b>([^<]* &gt; [^<]*)</b>", html))
    quoted = {f"{menu} > {item}" for path in paths for menu, item in pairwise(path)}

    assert "View > Cards and Table" in quoted
    assert quoted - real == set()


def test_the_page_on_statistics_names_every_figure():
    labels = {
        text for text in marked_texts(SOURCE / "results" / "statistics_text.py") if "{" not in text
    }

    assert {text for text in labels if text not in text_of("statistics")} == set()


def test_the_coach_is_said_to_see_the_face_down_cards():
    assert "The coach sees the face-down cards." in PAGES["coach"].sections[0].text


def test_the_first_lesson_is_legal_and_leaves_a_game_that_can_be_won():
    rules = GAMES["klondike"]()
    state = rules.deal(24)
    typed = re.findall(r"<td>(<kbd>.*?)</td></tr>", PAGES["getting-started"].html)
    moves = [re.findall(r">(\w)<", keys.replace("D", "S</kbd><kbd>S")) for keys in typed]
    for keys in moves:
        step = rules.play(state, Move(*keys))
        assert isinstance(step, Step), keys
        state = step.state

    assert rules.cards_up(state) == 2
    assert solve(rules, state, 30).verdict is Verdict.WINNABLE


def test_the_example_of_a_record_can_be_opened():
    reading = read_record(re.search(r"(?s)<pre>(.*?)</pre>", PAGES["saving"].html)[1])

    assert (reading.attempt.history.move_count, reading.warnings) == (6, [])
