"""What the player is told about a game that has just been won."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from solonqt.challenges.deal_lists import mystery, mystery_stages
from solonqt.core.rules import Rules
from solonqt.play import challenge_names
from solonqt.results.secret_words import mystery_word, secret_word
from solonqt.session.session import Session
from solonqt.text.figures import duration, score_text
from solonqt.window.widgets.labels import deal_name

translate = QCoreApplication.translate


class WinNews(NamedTuple):
    headline: str
    detail: str
    account: str
    question: str
    next_challenge: tuple[Rules, int, str] | None = None


def win_news(session: Session) -> WinNews:
    attempt, history = session.attempt, session.history
    account = _account(session)
    question = translate("Win", "Play another game?")
    if not attempt.players_win:
        detail = translate("Win", "It does not count as your win.")
        return WinNews(translate("Win", "The coach has finished."), detail, account, question)
    if attempt.practice:
        detail = translate("Win", "Practice gives no result and no secret word.")
        return WinNews(translate("Win", "Solved!"), detail, account, question)
    word = secret_word(history.rules, history.deal).upper()
    detail = translate("Win", "Your secret word is {word}.").format(word=word)
    news = WinNews(translate("Win", "You win!"), detail, account, question)
    stage = challenge_names.mystery_of(attempt.challenge)
    return _with_mystery(news, session, *stage[:2]) if stage else news


def _account(session: Session) -> str:
    attempt, history = session.attempt, session.history
    figures = [
        translate("Win", "Time: {time}").format(time=duration(attempt.seconds)),
        translate("Win", "Moves: {count}").format(count=history.move_count),
    ]
    if attempt.score is not None:
        score = score_text(history.rules, attempt.score)
        figures.append(translate("Win", "Score: {score}").format(score=score))
    lines = [deal_name(history), "    ".join(figures)]
    if attempt.aids and attempt.players_win and not attempt.practice:
        lines.append(translate("Win", "This win is marked as aided, by undo or the coach."))
    return "\n".join(lines)


def _with_mystery(news: WinNews, session: Session, year: int, month: int) -> WinNews:
    rules, deals = mystery(year, month)
    won = session.profile.ledger.statistics.games[rules.name].challenges_won
    for stage, challenge in enumerate(mystery_stages(year, month), 1):
        if challenge not in won:
            question = translate("Win", "Go on to deal {number} of {count} of the mystery?")
            return news._replace(
                question=question.format(number=stage, count=len(deals)),
                next_challenge=(rules, deals[stage - 1], challenge),
            )
    solved = translate("Win", "The mystery is solved: the month's word is {word}.")
    return news._replace(
        account=f"{news.account}\n{news.detail}",
        detail=solved.format(word=mystery_word(year, month).upper()),
    )
