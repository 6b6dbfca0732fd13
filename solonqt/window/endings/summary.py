"""What the player is told at the end of a game: won, given up or stuck."""

from PySide6.QtCore import QCoreApplication

from solonqt.core.rules import Rules
from solonqt.play.attempt import Attempt
from solonqt.play.challenge_names import is_goal
from solonqt.results.secret_words import secret_word
from solonqt.results.statistics import GameStatistics, NewRecord
from solonqt.session.change import Outcome
from solonqt.session.session import Session
from solonqt.text.figures import dollars, duration, number_text, percent_text, score_text
from solonqt.window.endings.challenge_news import add_awards, add_challenge
from solonqt.window.endings.summary_text import Figure, Summary
from solonqt.window.widgets.labels import deal_name

translate = QCoreApplication.translate


def summarise(session: Session, outcome: Outcome | None) -> Summary:
    """`outcome` is None unless a result has just been counted."""
    attempt, statistics = session.attempt, session.profile.ledger.statistics
    history, game = attempt.history, statistics.games[session.rules.name]
    summary = Summary(
        _headline(attempt, outcome),
        deal_name(history),
        attempt.players_win,
        figures_of(session),
        translate("Summary", "New &Deal"),
    )
    if not history.won:
        summary.notes.append(progress_text(session))
    elif not attempt.players_win:
        summary.notes.append(translate("Summary", "It does not count as your win."))
    elif attempt.practice:
        summary.notes.append(translate("Summary", "Practice gives no result and no secret word."))
    if bonus := _time_bonus(attempt):
        text = translate("Summary", "The score includes a time bonus of {bonus}.")
        summary.notes.append(text.format(bonus=number_text(bonus)))
    if outcome:
        summary.honours = [text for kind, text in _honours().items() if kind in outcome.records]
    if outcome and outcome.holes:
        _add_round(summary, session.rules, outcome.holes, game)
    elif session.scores.is_counted(attempt) and not is_goal(attempt.challenge):
        summary.figures += _standing(game)
    if attempt.players_win and not attempt.practice:
        word = secret_word(history.rules, history.deal).upper()
        summary.word = translate("Summary", "Your secret word is {word}.").format(word=word)
    add_challenge(summary, statistics, attempt)
    add_awards(summary, session.profile)
    return summary


def figures_of(session: Session) -> list[Figure]:
    attempt, rules = session.attempt, session.rules
    figures = [
        (translate("Summary", "Time"), duration(attempt.seconds)),
        (translate("Summary", "Moves"), number_text(attempt.history.move_count)),
    ]
    if attempt.score is not None and attempt.cumulative and rules.scoring.in_dollars:
        total = session.vegas_total(rules.name)
        figures.append((translate("Summary", "This deal"), dollars(attempt.score)))
        figures.append((translate("Summary", "Vegas total"), dollars(total)))
    elif attempt.score is not None:
        figures.append((translate("Summary", "Score"), score_text(rules, attempt.score)))
    return figures


def progress_text(session: Session) -> str:
    done, needed = session.rules.progress(session.state)
    text = translate("Summary", "Cards cleared: {done} of {needed}.")
    if session.rules.form.grid:
        text = translate("Summary", "Cards in place: {done} of {needed}.")
    return text.format(done=done, needed=needed)


def hole_text(number: int, score: int | None) -> str:
    #: As in golf: the score of one deal of a round of the game Golf.
    return translate("Summary", "Hole {number}: {score}").format(number=number, score=score)


def _headline(attempt: Attempt, outcome: Outcome | None) -> str:
    if attempt.history.won and not attempt.players_win:
        return translate("Summary", "The coach has finished.")
    if outcome and outcome.holes:
        return hole_text(len(outcome.holes), outcome.holes[-1])
    if not attempt.history.won:
        return translate("Summary", "Game over")
    if attempt.practice:
        #: The headline for a win in practice.
        return translate("Summary", "Solved!")
    return translate("Summary", "You win!")


def _time_bonus(attempt: Attempt) -> int:
    score, scoring = attempt.history.score, attempt.history.rules.scoring
    if score is None or attempt.score is None or not attempt.timed:
        return 0
    return attempt.score - scoring.with_time(score, attempt.seconds, False)


def _honours() -> dict[NewRecord, str]:
    return {
        NewRecord.FIRST_WIN: translate("Summary", "Your first win at this game!"),
        NewRecord.BEST_TIME: translate("Summary", "Your best time!"),
        NewRecord.FEWEST_MOVES: translate("Summary", "Your fewest moves!"),
        NewRecord.HIGH_SCORE: translate("Summary", "Your best score!"),
        NewRecord.BEST_STREAK: translate("Summary", "Your longest streak!"),
        NewRecord.BEST_ROUND: translate("Summary", "Your best round!"),
    }


def _standing(game: GameStatistics) -> list[Figure]:
    tally = game.overall
    return [
        (translate("Summary", "Wins in a row"), str(max(tally.streak, 0))),
        (translate("Summary", "Win rate"), percent_text(100 * tally.win_rate)),
    ]


def _add_round(
    summary: Summary, rules: Rules, holes: tuple[int, ...], game: GameStatistics
) -> None:
    summary.holes = holes
    if summary.is_win:
        summary.honours.insert(0, translate("Summary", "You cleared the hole!"))
        summary.figures += _standing(game)
    if len(holes) < rules.scorecard_holes:
        summary.onward = translate("Summary", "Next &Hole")
        #: Golf: {total} is the score so far, and {par} the score to beat.
        text = translate("Summary", "The round stands at {total}, against a par of {par}.")
    else:
        summary.onward = translate("Summary", "New Roun&d")
        text = translate("Summary", "The round is over: {total}, against a par of {par}.")
    summary.notes.append(text.format(total=sum(holes), par=rules.par * len(holes)))
    if game.best_round is not None:
        summary.figures.append((translate("Summary", "Best round"), str(game.best_round)))
