"""The rating, the choice of the next puzzle, and how both are stored."""

from random import Random
from statistics import mean

import pytest

from solonqt.coach.habits import Habit
from solonqt.coach.training.courses import OWN_MISTAKES, TrainingCourse, stand_in_for
from solonqt.coach.training.library import all_puzzles
from solonqt.coach.training.progress import FIRST_RATING, Mistake, Progress
from solonqt.storage.folder import Folder
from solonqt.storage.training_store import TrainingStore
from tests.coach.games import played

MISTAKE = Mistake.at(played("klondike", 24, "3-F 6-5"), 2, Habit.STOCK_ORDER)


def trained(strength, tries):
    progress, chance = Progress(), Random(1)
    course, ratings = TrainingCourse(progress), []
    for _ in range(tries):
        puzzle = course.take_next()
        progress.score(puzzle, chance.random() < 1 / (1 + 10 ** ((puzzle.rating - strength) / 400)))
        ratings.append(puzzle.rating)
    return progress, ratings


def test_the_rating_and_the_puzzles_follow_the_players_strength():
    (weak, easy), (strong, hard) = trained(700, 60), trained(1400, 60)

    assert abs(weak.rating - 700) < 150 and abs(strong.rating - 1400) < 150
    assert mean(hard) > mean(easy) + 200 and len(weak.tried) == 60


def test_only_the_first_try_at_a_puzzle_is_rated():
    progress, puzzle = Progress(), all_puzzles()[0]
    progress.score(puzzle, False)
    rating = progress.rating
    progress.score(puzzle, True)

    assert progress.rating == rating < progress.best_rating == FIRST_RATING
    assert list(progress.tried.values()) == [True]


def test_when_all_have_been_tried_the_missed_ones_come_first():
    progress, puzzles = Progress(), all_puzzles()[:10]
    for order, puzzle in enumerate(puzzles):
        progress.score(puzzle, order != 3)

    assert progress.next_puzzle(puzzles) is puzzles[3]


def test_skipping_gives_another_each_time():
    course = TrainingCourse(Progress())

    assert len({course.take_next().id for _ in range(20)}) == 20


def test_a_mistake_comes_back_until_it_is_solved_and_then_never_again():
    progress = Progress()
    progress.remember([MISTAKE])
    course, turns = TrainingCourse(progress), []
    for turn in range(20):
        if isinstance(found := course.take_next(), Mistake):
            turns.append(turn)
            stand_in = stand_in_for(found, progress)
            assert (stand_in.habit, stand_in.rules.name) == (Habit.STOCK_ORDER, "klondike")
            progress.score(stand_in, len(turns) == 3, found)
        else:
            progress.score(found, True)
    progress.remember([MISTAKE])

    assert (turns, progress.mistakes, progress.settled) == ([0, 5, 10], [], {MISTAKE.id: True})


def test_own_mistakes_alone_run_out():
    course = TrainingCourse(Progress(mistakes=[MISTAKE], choice=OWN_MISTAKES))

    assert [course.take_next(), course.take_next()] == [MISTAKE, None]


@pytest.fixture
def store(qapp, tmp_path):
    store = TrainingStore(Folder(tmp_path))
    store.progress = trained(1000, 5)[0]
    store.progress.remember([MISTAKE])
    store.save()
    return store


def test_progress_is_kept(store, tmp_path):
    assert TrainingStore(Folder(tmp_path)).progress == store.progress


@pytest.mark.parametrize(
    "damage", [b"", b"{", b"[]", b"\xff\x00", b'{"format": 1, "rating": "x"}', b"[" * 9999]
)
def test_a_damaged_file_is_set_aside_and_costs_nothing(store, tmp_path, damage):
    (tmp_path / "training.json").write_bytes(damage)
    folder = Folder(tmp_path)

    assert TrainingStore(folder).progress == store.progress
    assert "spare copy" in folder.take_notices()[0]
    assert [path.read_bytes() for path in tmp_path.glob("*.damaged-*")] == [damage]
    assert TrainingStore(folder).progress == store.progress and not folder.take_notices()


def test_a_newer_releases_file_is_left_alone(store, tmp_path):
    (tmp_path / "training.json").write_text('{"format": 2}')
    spare = (tmp_path / "training-spare.json").read_bytes()
    TrainingStore(Folder(tmp_path)).save()

    assert (tmp_path / "training.json").read_text() == '{"format": 2}'
    assert (tmp_path / "training-spare.json").read_bytes() == spare
