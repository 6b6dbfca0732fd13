"""What the New Game dialog and the manual say of a game, and how games are grouped and found."""

from unicodedata import normalize

from PySide6.QtCore import QCoreApplication

from solonqt.challenges.deal_lists import without_house_rules
from solonqt.challenges.win_rates import win_rates
from solonqt.core.rules import Family, Rules
from solonqt.games import GAMES
from solonqt.text.figures import percent_text
from solonqt.text.translation import COMMA, translated
from solonqt.window.widgets.labels import LEADING_GAMES

translate = QCoreApplication.translate
_MANY_UNDECIDED = 0.02


def leading_games() -> list[str]:
    return list(GAMES)[:LEADING_GAMES]


def families() -> list[tuple[str, list[str]]]:
    """Each family's heading and its games, but for the leading ones."""
    others = list(GAMES)[LEADING_GAMES:]
    found = ((each, [name for name in others if GAMES[name].family is each]) for each in Family)
    return [(translated(family.value), games) for family, games in found if games]


def find_games(query: str, among: list[str]) -> list[str]:
    """By any of their names, or their family's. The best is first; equals keep their order."""
    wanted = search_letters(query)

    def matches(name: str) -> list[bool]:
        game = GAMES[name]
        titles = [translated(game.title), game.title]
        names = [*titles, *game.other_names]
        endings = [each.split()[start:] for each in names for start in range(len(each.split()))]
        return [
            wanted in map(search_letters, names),
            any(search_letters(title).startswith(wanted) for title in titles),
            any(search_letters("".join(words)).startswith(wanted) for words in endings),
            any(wanted in search_letters(each) for each in names),
            len(wanted) > 3 and wanted in search_letters(translated(game.family.value)),
        ]

    return sorted((name for name in among if any(matches(name))), key=matches, reverse=True)


def other_names_text(game: type[Rules]) -> str:
    if not game.other_names:
        return ""
    names, *more = game.other_names
    for name in more:
        names = translated(COMMA).format(first=names, rest=name)
    #: {names} are a game's other names, in English.
    return translate("Games", "Also called: {names}").format(names=names)


def win_rate_lines(rules: Rules) -> list[str]:
    """Those that have been measured for these options."""
    rates, lines = win_rates(rules), []
    text = translate("Games", "Deals that can be won: {share}")
    if rates.winnable is not None:
        lines.append(text.format(share=_share_text(rates.winnable, rates.undecided or 0)))
    elif stricter := win_rates(without_house_rules(rules)).winnable:
        lines.append(text.format(share=_share_text(stricter, undecided=1 - stricter)))
    if rates.coach is not None:
        #: The coach that sees no hidden card and never undoes a move.
        text = translate("Games", "Won by the fair coach: {share}")
        lines.append(text.format(share=_share_text(rates.coach)))
    return lines


def _share_text(share: float, undecided: float = 0) -> str:
    """A sample cannot show that all deals are won, or none."""
    percent = round(100 * share)
    if undecided >= _MANY_UNDECIDED:
        return translate("Games", "at least {percent}").format(percent=percent_text(percent))
    if percent == 100:
        #: A share of deals.
        return translate("Games", "nearly all")
    #: A share of deals.
    return percent_text(percent) if percent else translate("Games", "hardly any")


def search_letters(text: str) -> str:
    """Without case, accents, spaces and apostrophes, which players leave out."""
    return "".join(filter(str.isalnum, normalize("NFKD", text.casefold())))
