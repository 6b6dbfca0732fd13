"""A record reads the same however it was saved, typed or pasted, or the reader says why not."""

import html
import quopri
import re
import textwrap
from email.message import EmailMessage

import pytest

from solonqt.core.rules import Rules
from solonqt.play.history import History
from solonqt.records import (
    NewerRecordError,
    RecordError,
    read_file,
    read_record,
    reader,
    salvage_record,
)

MOVES = "3-F 6-F 1-2 5-3 5-6 7-5 S-S S-S S-S S-S S-S S-S S-1 3-1 3-F S-S S-S S-S S-S S-S S-S S-S"
RECORD = f"solonqt 1\ngame: klondike\ndeal: 175\ndraw: 1\ntake-back: yes\nmoves: {MOVES}\n"
MEANING = ("klondike draw=1 passes=unlimited scoring=standard take-back=yes", 175, MOVES)
EN_DASH, NO_BREAK = "\N{EN DASH}", "\N{NO-BREAK SPACE}"


def meaning(source):
    history = read_record(source).attempt.history
    return history.rules.key, history.deal, " ".join(map(str, history.moves))


def refusal(source):
    with pytest.raises(RecordError) as caught:
        read_record(source)
    return str(caught.value)


def warnings(source):
    return [str(warning) for warning in read_record(source).warnings]


def wrapped(text, width):
    return "\n".join(
        textwrap.fill(line, width, break_long_words=False) for line in text.split("\n")
    )


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *(("", name) for name in ("utf-8", "cp1252", "utf-16-le", "utf-16-be")),
        *(("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le")),
    ],
)
def test_every_encoding_and_line_end_reads_the_same(mark, encoding, line_end):
    text = f"{mark}# Zoë {EN_DASH} café\n{RECORD}".replace("\n", line_end)

    assert meaning(text.encode(encoding)) == MEANING


def mail(text, encoding="base64", name=None):
    """As a mail program saves it, with the text as its body or as a file of that `name`."""
    message = EmailMessage()
    message["From"], message["Subject"] = "Zoë <zoe@example.org>", "solonqt 1"
    body = "Here it is, my solonqt 1 game." if name else text
    message.set_content(body, cte=encoding)
    message.add_alternative(f"<pre>{html.escape(body)}</pre>", subtype="html")
    if name:
        message.add_attachment(text.encode(), "application", "octet-stream", filename=name)
    return message.as_bytes()


@pytest.mark.parametrize(("note", "encoding"), [("Привет", "cp1251"), ("こんにちは、", "cp932")])
def test_so_does_a_note_in_another_script(note, encoding):
    for source in (f"# {note}\n{RECORD}", f"# {note}.\n{RECORD}"):
        assert meaning(source.encode(encoding)) == meaning(source.encode()) == MEANING


HARMLESS = {
    "upper case": RECORD.upper(),
    "lower case": RECORD.lower(),
    "title case": RECORD.title(),
    "no last line end": RECORD.rstrip(),
    "end-of-file mark": RECORD + "\x1a",
    "stray spaces": textwrap.indent(RECORD.replace(" ", " \t ").replace(":", " : "), "   "),
    "no space after colons": RECORD.replace(": ", ":"),
    "no colons": RECORD.replace(":", ""),
    "equals signs": RECORD.replace(": ", "="),
    "blank lines": "\n\n" + wrapped(RECORD, 30).replace("\n", "\n \n"),
    "keys in another order": "solonqt 1\n" + "\n".join(RECORD.splitlines()[:0:-1]),
    "a key repeated alike": RECORD + "draw: 1\n",
    "moves under two keys": RECORD.replace(" 7-5", "\nmoves: 7-5"),
    "other words for values": RECORD.replace("draw: 1", "draw: one").replace("yes", "True"),
    "y for yes": RECORD.replace("yes", "Y"),
    "a comment after a semicolon": RECORD.replace("draw", "; luck\ndraw"),
    "an ellipsis": RECORD.rstrip() + "\N{HORIZONTAL ELLIPSIS}",
    "other spellings of a key": RECORD.replace("take-back", "Take back"),
    "a title": "Klondike #175: my best game!\n=====\n\n" + RECORD,
    "a header after talk": "Try this one: " + RECORD,
    "comments": "# mine\n" + RECORD.replace("\n", " # draw: 3\n").replace(" 7-5", "\n// hm\n7-5"),
    "a comment ending in =": RECORD.replace("draw", "# luck =\ndraw"),
    "a number sign": RECORD.replace("175", "#175"),
    "one move a line": RECORD.replace(MOVES, "\n" + MOVES.replace(" ", "\n")),
    "numbered moves": RECORD.replace(
        MOVES, "".join(f"\n{n}. {move}" for n, move in enumerate(MOVES.split(), 1))
    ),
    "commas": RECORD.replace(MOVES, MOVES.replace(" ", ", ") + "."),
    "spaced hyphens": RECORD.replace(MOVES, MOVES.replace("-", " - ")),
    "arrows": RECORD.replace(MOVES, MOVES.replace("-", "->")),
    "needless counts": RECORD.replace("3-F 6-F 1-2", "3-Fx1 6-F 1-2\N{MULTIPLICATION SIGN}1"),
    "mail quoting": textwrap.indent(RECORD, "> > "),
    "mail headers": "From: me\nSubject: solonqt 1\nContent-Type: text/plain; charset=utf-8\n\n"
    + RECORD,
    "quoted-printable": quopri.encodestring(RECORD.replace("\n", f"{NO_BREAK} \n").encode()),
    **{
        f"a saved mail in {encoding}": mail(RECORD.replace("-", EN_DASH), encoding)
        for encoding in ("base64", "quoted-printable", "8bit")
    },
    "an attachment": mail(RECORD, name="My game.solon"),
    "a web page": "<!DOCTYPE html><html><head><title>draw: 3</title><style>p {draw: 3}</style>"
    + "</head><body><!-- deal: 1 --><![if x]>"
    + "".join(f'<div class="a>b">{line}</div>' for line in RECORD.splitlines()),
    "bold in plain mail": re.sub(r"(?m)^([a-z-]+:)", r"*\1*", RECORD),
    "bold in markdown": re.sub(r"(?m)^([a-z-]+):", r"**\1**:", RECORD),
    "a code fence": f"```text\n{RECORD}```\n",
    "forum tags": f"[quote=me][code]{RECORD.rstrip()}[/code][/quote]",
    "html": "<p>" + html.escape(RECORD).replace(" ", "&nbsp;").replace("\n", "<br />\n") + "</p>",
    "a bulleted list": textwrap.indent(RECORD, "\N{BULLET}\t"),
    "en dashes": RECORD.replace("-", EN_DASH),
    "no-break hyphens and spaces": RECORD.replace("-", "\u2011").replace(" ", NO_BREAK),
    "invisible characters": RECORD.replace("-", "-\u200b").replace("klon", "klon\xad"),
    "curly quotes": RECORD.replace("klondike", "\u201cklondike\u201d"),
    "full-width characters": RECORD.replace(":", "\uff1a").replace("7", "\uff17"),
    "a word processor's line breaks": RECORD.replace("\n", "\x0b"),
    "utf-8 taken for windows text": RECORD.replace("-", EN_DASH)
    .encode("utf-8-sig")
    .decode("cp1252"),
}


@pytest.mark.parametrize("source", HARMLESS.values(), ids=HARMLESS)
def test_harmless_damage_changes_nothing_and_needs_no_warning(source):
    assert meaning(source) == MEANING
    assert warnings(source) == []


def test_lines_may_be_wrapped_or_run_together_at_any_width():
    fans = "solonqt 1\ngame: la-belle-lucie\ndeal: 2\nmoves: S-S\n"
    for width in range(10, 170):
        for record in (RECORD, fans):
            assert meaning(wrapped(record, width)) == meaning(record), width
            assert meaning(wrapped(record.replace("\n", " "), width)) == meaning(record), width


@pytest.mark.parametrize(
    "source",
    [
        RECORD + "\nThanks!\n",
        RECORD + "Sent from my phone\n",
        RECORD + "-- \nA player\nRoom 12\n",
        RECORD + "\nI think that 3-5 was the mistake.\n",
        RECORD.replace("game:", "My best game\ngame:"),
    ],
)
def test_talk_around_the_moves_is_ignored_with_a_warning(source):
    assert meaning(source) == MEANING
    assert "is not part of the record" in warnings(source)[0]


@pytest.mark.parametrize(
    ("line", "deal"),
    [
        ("deal=2024", 2024),
        ("deal=20", 20),
        ("deal=3D24", 24),
        ("deal: 0024", 24),
        ("deal: 1,234,567", 1234567),
        (f"deal: 1{NO_BREAK}234", 1234),
        ("deal: " + "9" * 20, 10**20 - 1),
    ],
)
def test_a_deal_number_may_be_written_as_people_write_numbers(line, deal):
    assert meaning(f"solonqt 1\ngame: golf\n{line}\n")[1] == deal


@pytest.mark.parametrize(
    "deal", ["0", "-5", "1" + "0" * 20, "1e5", "2.5", "12,34", "1-3", "24\u00b2", "9" * 5000, ""]
)
def test_any_other_deal_is_refused(deal):
    assert refusal(f"solonqt 1\ngame: golf\ndeal: {deal}\n").startswith("line 3: deal cannot be")


@pytest.mark.parametrize("ending", ["", "moves:", "moves: none"])
def test_options_and_moves_may_be_left_out(ending):
    assert meaning(f"solonqt 1\ngame: Canfield\ndeal: 5\n{ending}") == (
        "canfield draw=3 passes=unlimited scoring=standard partial-runs=no",
        5,
        "",
    )


def test_an_unknown_key_warns_and_another_games_option_is_ignored():
    source = RECORD.replace("draw", "wrap: maybe\nplayer: me\nplan: 1-2\n3-4\ndraw")

    assert meaning(source) == MEANING
    assert warnings(source) == [
        'line 5: unknown key "player" is ignored',
        'line 6: unknown key "plan" is ignored',
    ]


@pytest.mark.parametrize("extra", ["time: soon", "aids: ???", "undone: 9-9", "joined: all"])
def test_a_fault_in_what_the_writer_added_only_warns(extra):
    assert meaning(RECORD + extra) == MEANING
    assert "line 7" in warnings(RECORD + extra)[0]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (" \n# nothing\n", "the record is empty"),
        ("\ngame: golf\ndeal: 1", 'line 2: a game record starts with the line "solonqt 1"'),
        ("solonqt 0", "line 1: there is no format version 0"),
        ("solonqt 1\ndeal: 1", 'the record has no "game:" line'),
        ("solonqt 1\ngame: golf", 'the record has no "deal:" line'),
        (RECORD.replace("klondike", "gaps"), 'line 2: game cannot be "gaps"; the nearest are: mon'),
        (RECORD.replace("draw: 1", "draw: 2"), 'line 4: draw cannot be "2"; it is one of: 3, 1'),
        (RECORD + "draw: 3", "line 7: draw is given twice, as 1 and as 3"),
        ("draw: 3\n" + RECORD, 'line 1: "draw: 3" must come after the line "solonqt 1"'),
        (RECORD + RECORD, "line 7: a second record starts here"),
        (RECORD.replace("moves: ", ""), 'line 6: "3-F 6-F'),
        (RECORD.replace("1-2", "1_2"), 'line 6: move 3, "1_2", is not a move'),
        (
            RECORD.replace("1-2", "\n1-F"),
            "line 7: move 3, 1-F, is not legal. That card is not next",
        ),
        (RECORD.replace("1-2", "1-2x2"), "line 6: move 3, 1-2x2, is not legal. That pile does"),
        (RECORD + "S-", 'line 7: move 23, "S-", is not a move'),
        (RECORD + "24. S-S", 'line 7: move 23, "24.", is not a move'),
        (RECORD + "then I tried\nS-S", 'line 7: "then I tried" stands among the moves'),
        (RECORD.replace("1-2", "\x1b[2J"), 'line 6: move 3, "?[2J", is not a move'),
        (b"{\\rtf1 solonqt 1}", "this is a formatted document; save it as plain text"),
    ],
)
def test_a_message_names_the_place_and_the_cause(source, message):
    assert refusal(source).startswith(message)


@pytest.mark.parametrize("limited", [True, False])
def test_a_record_that_was_cut_at_a_line_end_says_so(limited):
    lines = wrapped(RECORD.replace("game:", "move-count: 22\ngame:"), 30).splitlines()
    readings = [read_record("\n".join(lines[:end]), limited=limited) for end in (6, 7, None)]

    assert [list(map(str, reading.warnings)) for reading in readings] == [
        ['the record seems to be cut short: it has no "moves:" line'],
        ["the record seems to be cut short: it has 6 of its 22 moves"],
        [],
    ]


def test_a_newer_format_is_told_from_damage():
    with pytest.raises(NewerRecordError, match="line 1: format version 2 needs a newer SolonQt"):
        read_record(RECORD.replace("solonqt 1", "solonqt 2"))


@pytest.mark.parametrize("name", ["missing.solon", ".", "nul\0"])
def test_a_file_that_cannot_be_read_is_a_record_error(tmp_path, name):
    with pytest.raises(RecordError, match="the file cannot be read"):
        read_file(tmp_path / name)


def test_a_record_may_be_1_mb_and_no_more(tmp_path):
    path = tmp_path / "long.solon"
    path.write_bytes((RECORD + "#").ljust(2**20).encode())
    assert read_file(path).attempt.history.move_count == 22

    path.write_bytes((RECORD + "#").ljust(2**20 + 1).encode())
    with pytest.raises(RecordError, match="at most 1 MB"):
        read_file(path)
    assert refusal("\N{EN DASH}" * 2**19) == "a record may be at most 1 MB"


def draws(count):
    return "solonqt 1\ngame: klondike\ndeal: 1\nmoves: " + "S-S " * count


@pytest.mark.long
def test_a_record_may_hold_50000_moves():
    assert read_record(draws(50_000)).attempt.history.move_count == 50_000


def test_more_moves_are_refused_before_any_is_played(monkeypatch):
    monkeypatch.delattr(History, "play")

    assert refusal(draws(50_001)) == "line 4: a record may hold at most 50,000 moves"


def test_a_bad_move_after_many_is_found_without_playing_a_position_twice(monkeypatch):
    played, play = [], Rules.play
    monkeypatch.setattr(Rules, "play", lambda *given: played.append(given) or play(*given))

    assert refusal(draws(49_999) + "1-1").startswith("line 4: move 50000, 1-1, is not legal")
    assert len(played) < 20


@pytest.mark.parametrize(
    ("head", "filler"),
    [
        ("", "7D AD 5C 3S 5S 8C 2D AH\n"),
        ("FreeCell #1\n", "1a a1 "),
        ("", "a\n"),
        (RECORD, "well played\n"),
        ("solonqt 1\ngame: golf\npack: ", "AS"),
        ("", "<b>"),
        ("", "Content-Type: multipart/mixed; boundary=a\n\n--a\n"),
    ],
)
def test_a_megabyte_that_no_game_needs_is_refused_as_that(head, filler):
    source = head + filler * (10**6 // len(filler))

    assert refusal(source).endswith("this is far more text than one game needs")


def test_the_players_own_saves_have_no_limits(monkeypatch):
    monkeypatch.setattr(reader, "MAX_MOVES", 5)
    monkeypatch.setattr(reader, "MAX_BYTES", 5)

    assert read_record(draws(6), limited=False).attempt.history.move_count == 6


@pytest.mark.parametrize(
    ("sound", "damaged", "moves"),
    [
        ("solonqt 1", "\0\0\0\0nqt 1", 22),
        ("take-back: yes", "take-back: y\xffs", 22),
        ("take-back: yes", "\x01\x02", 22),
        ("5-3", "5\xff3", 3),
        ("5-3", "\n\x01\x02\n5-3", 3),
    ],
)
def test_salvage_passes_over_a_damaged_line_but_never_a_damaged_move(sound, damaged, moves):
    history = salvage_record(RECORD.replace(sound, damaged).encode("latin-1")).history

    assert (history.deal, list(map(str, history.moves))) == (175, MOVES.split()[:moves])
