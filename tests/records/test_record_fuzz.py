"""Whatever it is given, the reader returns a game or raises RecordError."""

import random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solonqt.games import GAMES
from solonqt.play.attempt import Attempt
from solonqt.records import RecordError, read_record, salvage_record, write_record
from tests.core.tables import random_game
from tests.records.test_packs_and_boards import ROWS
from tests.records.test_posts import BOARD_OF_1941, MID_GAME, PYRAMID, SOLUTION, TRIPEAKS

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=300,
    suppress_health_check=[HealthCheck.too_slow],
)
RECORDS = [
    write_record(Attempt(random_game(game(), random.Random(1), 20), "abc"))
    for game in GAMES.values()
]
FRAGMENTS = st.sampled_from(
    [
        *"\n\r\t\0 :=#-x>.,*{}&<[0123456789SRF\ud800\u0130\u0663\u00b2\u017f\u2013",
        *("position:", "/", "Cells:", "Home:", "Stock:", "H-0", "--", "1 2 3 4 5 6 7 8", "3a", "|"),
        *("solonqt 1", "game:", "deal:", "moves:", "undone:", "joined:", "time:", "aids:"),
        *(
            "pack:",
            "AS",
            "ms",
            "challenge:",
            "take-",
            "S-S",
            "FH-3",
            "x0",
            "=20",
            "=\n",
            "&#0;",
            "<br>",
            "9" * 30,
        ),
    ]
)


@st.composite
def edited(draw, texts):
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        added = "".join(draw(st.lists(FRAGMENTS, max_size=4)))
        text = text[:start] + added + text[start + draw(st.integers(0, 6)) :]
    return text


def check(source):
    try:
        attempt, warnings = read_record(source)
    except RecordError as error:
        messages = [str(error)]
    else:
        messages = list(map(str, warnings))
        assert read_record(write_record(attempt)).attempt.history.state == attempt.history.state
    assert all(message.isprintable() and 0 < len(message) < 250 for message in messages)


@seeded
@given(edited(RECORDS))
def test_an_edited_record_gives_a_game_or_a_clear_error(text):
    check(text)


@seeded
@given(st.binary() | st.lists(FRAGMENTS).map(lambda parts: RECORDS[0] + "".join(parts)))
def test_anything_else_does_too(source):
    check(source)


@seeded
@given(edited(RECORDS))
def test_what_is_salvaged_is_a_sound_game(text):
    if attempt := salvage_record(text.encode("utf-8", "replace")):
        assert read_record(write_record(attempt)).attempt.history.state == attempt.history.state


@seeded
@given(edited([MID_GAME, SOLUTION, PYRAMID, TRIPEAKS, ROWS, BOARD_OF_1941 + "1a 15"]))
def test_an_edited_post_does_too(text):
    check(text)
