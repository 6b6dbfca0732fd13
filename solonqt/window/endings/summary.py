"""What the player is told at the end of a game: won, given up or stuck."""

from dataclasses import dataclass, field
from datetime import date

from PySide6.QtCore import QCoreApplication

from solonqt.challenges.deal_lists import mystery, mystery_stages
from solonqt.core.rules import Rules
from solonqt.play import challenge_names
from solonqt.play.attempt import Attempt
from solonqt.results.daily import daily_standing
from solonqt.results.secret_words import mystery_word, secret_word
from solonqt.results.statistics import GameStatistics, NewRecord, Statistics
from solonqt.session.change import Outcome
from solonqt.session.session import Session
from solonqt.text.figures import dollars, duration, number_text, percent_text, score_text
from solonqt.window.widgets.labels import deal_name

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
    notes: list[str] = field(default_factory=list)
    word: str = ""  # The sentence that gives the secret word.
    holes: tuple[int, ...] = ()  # The round so far.
    next_challenge: tuple[Rules, int, str] | None = None

    @property
    def detail(self) -> str:
        """The one line that goes under the headline during the cascade."""
        return next(iter([*filter(None, [self.word]), *self.notes]), self.subject)

    def text(self) -> str:
        figures = [figure_text(figure) for figure in self.figures]
        lines = [self.headline, self.subject, *figures, *self.honours, *self.notes, self.word]
        return "\n".join(filter(None, lines))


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
    elif session.scores.is_counted(attempt):
        summary.figures += _standing(game)
    if attempt.players_win and not attempt.practice:
        word = secret_word(history.rules, history.deal).upper()
        summary.word = translate("Summary", "Your secret word is {word}.").format(word=word)
        if stage := challenge_names.mystery_of(attempt.challenge):
            _add_mystery(summary, statistics, *stage[:2])
        elif attempt.challenge:
            _add_daily(summary, statistics, attempt.challenge)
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


def figure_text(figure: Figure) -> str:
    #: A figure in a line of text, such as "Moves: 87".
    return translate("Summary", "{label}: {value}").format(label=figure[0], value=figure[1])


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


def _add_daily(summary: Summary, statistics: Statistics, challenge: str) -> None:
    standing = daily_standing(statistics.challenges_won, date.today())
    summary.headline = translate("Summary", "You win the Daily Deal!")
    if standing.streak:
        #: Under a number: the days running on which the Daily Deal was won.
        summary.figures.append((translate("Summary", "Days in a row"), str(standing.streak)))
    if any(challenge.startswith(f"daily {y:04}-{m:02}") for y, m in standing.full_months):
        summary.honours.append(translate("Summary", "Every day of the month: a trophy is yours!"))
    if date.today() in standing.days:
        summary.notes.append(translate("Summary", "Win tomorrow's deal to keep your streak going."))


def _add_mystery(summary: Summary, statistics: Statistics, year: int, month: int) -> None:
    rules, deals = mystery(year, month)
    won = statistics.games[rules.name].challenges_won
    for stage, challenge in enumerate(mystery_stages(year, month), 1):
        if challenge not in won:
            text = translate("Summary", "Next is deal {number} of {count} of the mystery.")
            summary.notes.append(text.format(number=stage, count=len(deals)))
            summary.onward = translate("Summary", "Next &Deal")
            summary.next_challenge = (rules, deals[stage - 1], challenge)
            return
    solved = translate("Summary", "The mystery is solved: the month's word is {word}.")
    summary.notes.append(summary.word)
    summary.word = solved.format(word=mystery_word(year, month).upper())
