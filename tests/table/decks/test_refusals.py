"""A deck or a picture that cannot be used is refused with the cause."""

import gzip
import os
import struct
import zlib

import pytest
from PIL import Image

from solonqt.table.decks import reading
from solonqt.table.decks.kept import Kind
from tests.table.decks import small_decks as small
from tests.table.decks.small_decks import load

BROKEN = "This deck does not draw properly: the seven of clubs is broken."


@pytest.fixture
def folder(tmp_path):
    return small.folder_of_pictures(tmp_path / "mine")


def test_missing_cards_are_named_and_many_are_counted(folder):
    for name in ("QH", "2C"):
        (folder / f"{name}.png").unlink()
    cause = load(folder)
    assert cause.startswith("Missing from this deck: ")
    assert "queen of hearts" in cause and "two of clubs" in cause
    for file in folder.glob("?S.png"):
        file.unlink()
    assert load(folder) == "This deck has only 37 of the 52 cards."


@pytest.mark.parametrize(
    ("shapes", "cause"),
    [
        (None, "Missing from this deck: seven of clubs."),
        ("", BROKEN),
        ('<rect width="50" height="70" fill="#333"/>', BROKEN),
        ('<path d="M0 0L40 20L0 40Z"/>', BROKEN),  # Qt left out its paper.
    ],
)
def test_a_sheet_with_one_bad_card(tmp_path, shapes, cause):
    assert load(small.sheet(tmp_path / "deck.svg", **{"7C": shapes})) == cause


def test_two_cards_that_look_the_same(folder):
    (folder / "8C.png").write_bytes((folder / "7C.png").read_bytes())
    assert load(folder) == "In this deck the seven of clubs and the eight of clubs look the same."


@pytest.mark.parametrize("length", [0, 20, 70])
def test_a_card_that_is_cut_short(folder, length):
    os.truncate(folder / "KD.png", length)
    assert load(folder) == "KD.png is damaged, or is not a picture."


def test_a_damaged_back_is_left_out(folder):
    (folder / "back.png").write_text("not a picture")
    assert not load(folder).has_back


@pytest.mark.parametrize("name", ["deck.svg", "deck.svgz"])
def test_a_sheet_that_is_cut_short(tmp_path, name):
    os.truncate(small.sheet(tmp_path / name), 300)
    assert load(tmp_path / name) == f"{name} is damaged, or is not a picture."


def test_a_kde_deck_without_its_sheet(tmp_path):
    (small.kde_deck(tmp_path) / "tiny.svgz").unlink()
    assert load(tmp_path) == "tiny.svgz is no longer there."


def test_what_is_no_deck(tmp_path):
    holiday = small.picture(tmp_path / "Photos" / "beach.jpg", "blue")
    assert load(holiday).startswith("No cards were found in Photos. ")
    tarot = small.pysol_deck(tmp_path / "tarot", small.PYSOL_CONFIG.replace(";1;52", ";4;78"))
    assert load(tarot) == "Tiny Set is not a deck of the usual 52 cards."
    assert load(tmp_path / "gone") == "gone is no longer there."
    assert load(tarot, Kind.PICTURE) == "tarot is damaged, or is not a picture."


def test_a_picture_of_too_many_pixels_is_not_unpacked(tmp_path):
    Image.new("1", (1, 1)).save(file := tmp_path / "huge.png")
    data = file.read_bytes()
    header = b"IHDR" + struct.pack(">II", 30_000, 30_000) + data[24:29]
    file.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    assert load(file, Kind.PICTURE) == "huge.png has more than 100 million pixels."


def test_a_small_file_that_unpacks_to_a_huge_one(tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "_MOST_BYTES", 10_000)
    (tmp_path / "deck.svgz").write_bytes(gzip.compress(b" " * 10_001))
    assert load(tmp_path / "deck.svgz") == "deck.svgz holds more than 50 MB."


def test_a_profile_that_cannot_be_written(folder, home):
    home.write_text("A file is in the folder's way.")
    assert load(folder).startswith(f"SolonQt cannot save in {home / 'decks'} (")
