import html
import json
import quopri
import re
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solonqt.core.phrase import Phrase
from solonqt.games import GAMES
from solonqt.play.attempt import Aid
from solonqt.results.fame import card_file
from solonqt.results.fame.admission import DuplicateFilter, replay_claim
from solonqt.results.fame.card_file import CardError, read_report, wins_in, write_report
from solonqt.results.secret_words import secret_word
from solonqt.results.wins import LONGEST_NAME, Order, Win, plain_name, ranked, solved_mysteries
from tests.results.past_results import DATA, first_mystery, loss, win

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "card").write_bytes(data)
        return read_report(tmp_path / "card")

    return read


def claim(result, old="", new=""):
    return {"ended": result.ended, "record": result.record.replace(old, new)}


def replayed(card):
    return [replay_claim(card.name, each) for each in card.claims]


@pytest.mark.parametrize("game", GAMES)
def test_a_win_arrives_as_it_was_won(read, game):
    won = win(game, aids={Aid.UNDO}, timed=True)
    [arrived] = replayed(read(write_report("North", [won])))

    assert arrived._replace(fingerprint="") == Win.of(won, "North")


def test_a_card_of_the_first_release_is_read_for_ever():
    card = read_report(DATA / "format-1.soloncard")
    wins = replayed(card)

    assert card.name == "Pl\u00e4yer <1>"
    assert [(w.rules.name, w.deal, w.moves, w.seconds, w.score, w.aids) for w in wins] == [
        ("klondike", 175, 126, 245, 3477, ()),
        ("klondike", 299, 148, 100, 208, ("undo",)),
        ("canfield", 240, 168, 100, 430, ("hint",)),
        ("golf", 112, 47, 100, -4, ()),
        ("la-belle-lucie", 2, 77, 100, 52, ()),
        ("intelligence", 1, 216, 100, 104, ()),
    ]
    assert [secret_word(w.rules, w.deal) for w in wins] == [each["word"] for each in card.claims]
    assert wins[0].fingerprint == "d0614eaff2480f57505a"  # Halls have stored it.


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_card_survives_notepad(read, encoding):
    data = write_report("North", [win(), win("golf")])

    assert read(data.decode().replace("\n", "\r\n").encode(encoding)) == read(data)


def filled(text, width=72, **how):
    return "\n".join(textwrap.fill(line, width, **how) for line in text.splitlines())


MAILED = {
    "quoted twice": lambda text: "On Monday, North wrote:\n" + textwrap.indent(text, "> > "),
    "a greeting": lambda text: f"Hello {{all}},\n\n{text}\n-- \nSent from my phone {{}}",
    "wrapped": lambda text: filled(text, break_long_words=False),
    "wrapped narrowly": lambda text: filled(text, 20, break_long_words=False),
    "wrapped and quoted": lambda text: textwrap.indent(filled(text, break_long_words=False), ">"),
    "cut at a width": lambda text: re.sub("(.{76})(?=.)", "\\1\r\n", text),
    "quoted-printable": lambda text: quopri.encodestring(text.encode()),
    "html": lambda text: "<p>" + html.escape(text).replace("\n", "<br>\n") + "</p>",
    "a code fence": lambda text: f"```json\n{text}```",
    "a word processor": lambda text: (
        re.sub('"(.*?)"', "\u201c\\1\u201d", text).replace("-", "\u2013").replace(" ", "\xa0")
    ),
    "windows text": lambda text: text.encode("cp1252"),
    "utf-8 taken for windows text": lambda text: text.encode().decode("cp1252"),
    "a comma left over": lambda text: text.replace("}\n]", "},\n]"),
    "an end-of-file mark": lambda text: text + "\x1a",
    "reformatted": lambda text: "Hi\n" + json.dumps(json.loads(text), indent=2),
}


@pytest.mark.parametrize("damage", MAILED.values(), ids=MAILED)
def test_a_card_survives_mail_and_editors(read, damage):
    sound = write_report("Zo\u00eb B", [win("golf"), win("freecell")])
    text = damage(sound.decode().replace("\\u00eb", "\u00eb"))

    assert replayed(read(text.encode() if isinstance(text, str) else text)) == replayed(read(sound))


@pytest.mark.parametrize("name", ["quoted", "sig"])
def test_cards_that_came_by_mail_are_read(name):
    wins = replayed(read_report(DATA / f"{name}.soloncard"))

    assert [(w.player, w.deal) for w in wins] == [("Pl\u00e4yer 1", 112), ("Pl\u00e4yer 1", 2)]


def card(**changes):
    return json.dumps({"solonqt-report-card": 1, "name": "North", "wins": [{}], **changes}).encode()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a Report Card"),
        (lambda: bytes(range(256)), "not a Report Card"),
        (lambda: b"[" * 100_000, "not a Report Card"),
        (lambda: b"%PDF-1.4", "a PDF holds no moves"),
        (lambda: win().record.encode(), "not a Report Card"),
        (lambda: card()[:-5], "damaged or cut short"),
        (lambda: card(**{"solonqt-report-card": "one"}), "damaged or cut short"),
        (lambda: card(**{"solonqt-report-card": 2}, name=None), "needs a newer SolonQt"),
        (lambda: card(name=" \n\u202e"), "no name"),
        (lambda: card() + card(name="South"), "more than one Report Card"),
        (lambda: card(name=7), "no name"),
        (lambda: card(wins=[]), "holds no wins"),
        (lambda: card(wins=[{}] * 5001), "at most 5,000 wins"),
        (lambda: card().ljust(8 * 2**20 + 1), "at most 8 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(read, make, cause):
    with pytest.raises(CardError, match=cause):
        read(make())


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path, tmp_path / "missing"):
        with pytest.raises(CardError, match="cannot be read"):
            read_report(path)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: claim(loss()), "do not win"),
        (lambda: claim(win(), "deal: 175", "deal: 176"), "is not legal"),
        (lambda: claim(win(), "draw: 3", "draw: 1"), "is not legal"),
        (lambda: claim(win(), "moves:", "undone:"), "do not win"),
        (lambda: claim(win(practice=True)), "practice"),
        (lambda: claim(win(aids={Aid.COACH_FINISHED})), "the coach finished"),
        (lambda: {**claim(win()), "ended": "Tuesday"}, "no date"),
        (lambda: {"ended": "2026-12-25", "word": "Swiftthrush"}, "no record"),
        (lambda: None, "no record"),
    ],
)
def test_only_a_win_that_replays_is_admitted(make, cause):
    assert cause in str(replay_claim("North", make()))


def test_moves_and_score_come_from_the_replay():
    boast = {**claim(win()), "moves": 1, "score": 9999}
    admitted = replay_claim("North", boast)

    assert (admitted.moves, admitted.score) == (126, 690)


@SEEDED
@given(st.integers(0, 600), st.integers(0, 9), st.binary(max_size=4))
def test_any_damage_gives_a_win_or_a_cause(tmp_path_factory, start, length, rubbish):
    data = write_report("North", [win("golf", id="abc")])
    path = tmp_path_factory.getbasetemp() / "damaged.soloncard"
    path.write_bytes(data[:start] + rubbish + data[start + length :])

    with suppress(CardError):
        for outcome in replayed(read_report(path)):
            assert str(outcome) if isinstance(outcome, Phrase) else outcome.rules.name == "golf"


def test_a_win_gets_in_once_under_any_name_id_or_date():
    won = win()
    first = replay_claim("North", claim(won))
    again = [
        replay_claim("North", claim(won)),
        replay_claim("South", claim(won)),
        replay_claim("NORTH", claim(won, won.id, "abc")),
        replay_claim("North", {**claim(won, f"attempt: {won.id}\n"), "ended": "2027-01-01"}),
    ]

    assert [DuplicateFilter([first]).is_new(each) for each in again] == [False] * 4
    duplicates = DuplicateFilter([])
    assert [duplicates.is_new(first), duplicates.is_new(first)] == [True, False]


def test_two_people_may_find_the_same_moves():
    duplicates = DuplicateFilter([replay_claim("North", claim(win()))])

    assert duplicates.is_new(replay_claim("South", claim(win())))


def test_a_mystery_is_solved_only_by_all_of_its_own_deals():
    stages = [replay_claim("North", claim(stage)).challenge for stage in first_mystery()]
    other_deal = replay_claim("North", claim(win("golf", challenge=stages[-1])))

    assert solved_mysteries(stages) == [(2026, 12, False)]
    assert solved_mysteries([*stages[:-1], other_deal.challenge]) == []


def test_unaided_wins_rank_first_and_a_player_holds_one_place_for_a_deal():
    slow = Win.of(win(seconds=300))
    slower_again = Win.of(win(seconds=400, options={"scoring": "vegas"}))
    quick = Win.of(win(which=1, seconds=200))
    aided = Win.of(win(seconds=50, aids={Aid.HINT}), "North")
    untimed = Win.of(win(which=2, seconds=0), "South")
    wins = [aided, untimed, slower_again, slow, quick]

    assert ranked(wins, Order.FASTEST) == [quick, slow, untimed, aided]
    assert ranked(wins, Order.FEWEST_MOVES) == [slow, quick, untimed, aided]


@pytest.mark.parametrize("limit", [("MAX_WINS", 3), ("MAX_BYTES", 2300)])
def test_of_too_many_wins_the_card_keeps_each_months_best(read, monkeypatch, limit):
    monkeypatch.setattr(card_file, *limit)
    wins = [win("golf", seconds=seconds) for seconds in range(110, 100, -1)]
    wins.append(win("golf", seconds=999, ended="2027-01-01T10:00:00"))
    sent = replayed(read(write_report("North", wins)))

    assert len(sent) == wins_in(write_report("North", wins)) == 3
    assert sorted(each.seconds for each in sent) == [101, 102, 999]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" A\r\nB\t\u2028C ", "A B C"),
        ("A \x00 \x1b\u202eB\ud800", "A B"),
        ("<b>{A}</b> &amp;", "<b>{A}</b> &amp;"),
        ("e\u0301", "\u00e9"),
        ("\u0645\u06cc\u200c\u0631", "\u0645\u06cc\u200c\u0631"),
        ("A" * 99, "A" * 40),
    ],
)
def test_a_name_is_one_line_of_visible_text(typed, name):
    assert plain_name(typed) == name


@SEEDED
@given(st.text(" \n\x00\u200d\u0301e<", max_size=80) | st.text())
def test_a_name_stays_the_same_however_often_it_is_sent_and_stored(typed):
    name = plain_name(typed)

    assert plain_name(name) == name
    assert len(name) <= LONGEST_NAME
