"""What a summary adds for the day's challenges, the mysteries and the awards."""

from datetime import date

from PySide6.QtCore import QCoreApplication

from solonqt.challenges import goals
from solonqt.challenges.deal_lists import mystery, mystery_stages
from solonqt.challenges.goal_words import GOAL_TITLES, task_text
from solonqt.core.phrase import plural
from solonqt.play import challenge_names
from solonqt.play.attempt import Attempt
from solonqt.play.challenge_names import Envelope
from solonqt.results.daily import daily_standing
from solonqt.results.medal_words import MEDAL_EARNED, TROPHY_EARNED
from solonqt.results.secret_words import mystery_word
from solonqt.results.statistics import Statistics
from solonqt.session.today import Challenge, done_by_day, latest_day, next_challenge
from solonqt.storage.award_store import AwardStore
from solonqt.storage.profile import Profile
from solonqt.text.translation import translated
from solonqt.window.endings.summary_text import Summary

translate = QCoreApplication.translate
_AWARDS_NAMED = 3


def add_challenge(summary: Summary, statistics: Statistics, attempt: Attempt) -> None:
    day = challenge_names.day_of(attempt.challenge)
    stage = challenge_names.mystery_of(attempt.challenge)
    goal = goals.goal_in_play(attempt.challenge, attempt.history)
    if attempt.practice:
        return
    if goal and day:
        _add_goal(summary, statistics, attempt, goal, day)
    elif attempt.players_win and stage:
        _add_mystery(summary, statistics, stage.envelope)
    elif attempt.players_win and day and not challenge_names.is_goal(attempt.challenge):
        summary.headline = translate("Summary", "You win the Daily Deal!")
        _add_day(summary, statistics, attempt, day)


def add_awards(summary: Summary, profile: Profile) -> None:
    """Each is told once. Past games may earn many at a stroke."""
    new = AwardStore(profile).take_new()
    if len(new) > _AWARDS_NAMED:
        summary.honours.append(translated(plural("Summary", "%n new award(s)!", "", len(new))))
    else:
        summary.awards = new


def _add_goal(
    summary: Summary, statistics: Statistics, attempt: Attempt, goal: goals.Goal, day: date
) -> None:
    if goals.moves_to_meet(goal, attempt.history):
        summary.headline, summary.is_win = translate("Summary", "Goal met!"), True
        #: Under "Goal met!". {task} is one or two sentences, such as "Win the game."
        summary.notes = [translate("Summary", "The task was: {task}").format(task=task_text(goal))]
        summary.can_play_on = not attempt.history.won
        _add_day(summary, statistics, attempt, day)
    else:
        #: {task} is one or two sentences, such as "Win the game. Use at most 90 moves."
        text = translate("Summary", "The goal was not met: {task}")
        summary.notes.append(text.format(task=task_text(goal)))


def _add_day(summary: Summary, statistics: Statistics, attempt: Attempt, day: date) -> None:
    standing, month = daily_standing(statistics.challenges_won, latest_day()), (day.year, day.month)
    if standing.streak:
        #: Under a number: the days running on which a challenge was won.
        summary.figures.append((translate("Summary", "Days in a row"), str(standing.streak)))
    if done_by_day(statistics)[day] == 1:
        medal = standing.medal(month)
        if month in standing.full_months:
            summary.honours.append(translated(TROPHY_EARNED))
        elif medal and medal == standing.months[month]:
            summary.honours.append(translated(MEDAL_EARNED[medal]))
    if following := next_challenge(statistics, day, (attempt.game, attempt.challenge)):
        summary.notes.append(_introduction(following, day))
        summary.onward = translate("Summary", "Next &Challenge")
        summary.next_challenge = following
    else:
        summary.honours.append(translate("Summary", "Every challenge of the day is done!"))


def _introduction(challenge: Challenge, day: date) -> str:
    game = translated(challenge.rules.title)
    if challenge_names.is_goal(challenge.name):
        goal = translated(GOAL_TITLES[goals.grade_of_goal(challenge.name)])
        #: Such as "Next: Easy Goal, in Yukon."
        return translate("Summary", "Next: {goal}, in {game}.").format(goal=goal, game=game)
    if challenge.name == challenge_names.puzzle(day):
        return translate("Summary", "Next: the Daily Puzzle.")
    return translate("Summary", "Next: the Daily Deal of {game}.").format(game=game)


def _add_mystery(summary: Summary, statistics: Statistics, envelope: Envelope) -> None:
    rules, deals = mystery(*envelope)
    won = statistics.games[rules.name].challenges_won
    for stage, challenge in enumerate(mystery_stages(*envelope), 1):
        if challenge not in won:
            text = translate("Summary", "Next is deal {number} of {count} of the mystery.")
            summary.notes.append(text.format(number=stage, count=len(deals)))
            summary.onward = translate("Summary", "Next &Deal")
            summary.next_challenge = (rules, deals[stage - 1], challenge)
            return
    solved = translate("Summary", "The mystery is solved: the month's word is {word}.")
    summary.notes.append(summary.word)
    summary.word = solved.format(word=mystery_word(*envelope).upper())
