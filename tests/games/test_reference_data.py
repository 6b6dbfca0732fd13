import pytest

from solonqt.games import GAMES
from solonqt.play.history import History
from solonqt.play.position import describe
from solonqt.records import read_record
from tests.core.tables import reference_cases


@pytest.mark.parametrize(
    "layout", reference_cases("layouts.jsonl"), ids=lambda case: f"{case['game']}-{case['deal']}"
)
def test_a_deal_number_gives_the_layout_of_pysolfc(layout):
    dealt = describe(History(GAMES[layout["game"]](layout.get("options")), layout["deal"]))
    layout = {key: value for key, value in layout.items() if key != "options"}

    assert {key: dealt[key] for key in layout} == {
        **layout,
        "foundations": sorted(layout["foundations"]),
    }


@pytest.mark.parametrize(
    "case", reference_cases("positions.jsonl"), ids=lambda case: case["show"]["game"]
)
def test_a_record_leads_to_the_position_that_a_separate_implementation_gives(case):
    attempt, warnings = read_record(case["record"])
    shown = describe(attempt.history)

    assert shown == {"score": shown["score"], **case["show"]}  # The later games' have no score.
    assert not warnings
