"""Each kind of deck is found, and every picture goes to the right card."""

import os
import sys
from pathlib import PurePath

import pytest
from PIL import Image

from solonqt.core.cards import RANKS
from solonqt.table.decks.finding import find_decks
from solonqt.table.decks.kept import BACK, PICTURE, Kind
from solonqt.table.decks.names import cards_in
from tests.table.decks import small_decks as small
from tests.table.decks.small_decks import CARDS, COURTS, SUITS, load, middle_of, wrong_cards

WORDS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905


def word(card):
    return (COURTS | {1: "ace"}).get(card.rank, card.rank)


def letter(card, ten="10"):
    return RANKS[card.rank - 1].replace("T", ten)


NAMES = {
    "ace_of_spades": lambda c: f"{word(c)}_of_{SUITS[c.suit]}s.png",
    "Ten of Hearts": lambda c: f"{WORDS[c.rank - 1].title()} of {SUITS[c.suit].title()}s.JPG",
    "TH": lambda c: f"{c}.png",
    "10H": lambda c: f"{letter(c)}{c.suit}.png",
    "0H": lambda c: f"{letter(c, '0')}{c.suit}.png",
    "hq": lambda c: f"{c.suit}{letter(c)}.gif".lower(),
    "s13": lambda c: f"{c.suit.lower()}{c.rank:02}.bmp",
    "spade_1": lambda c: f"{small.aisleriot_id(c)}.png",
    "cardSpadesA": lambda c: f"card{SUITS[c.suit].title()}s{letter(c)}.png",
    "a prefix": lambda c: f"English_pattern_{word(c)}_of_{SUITS[c.suit]}s.svg.png",
    "a number after": lambda c: f"{word(c)}_of_{SUITS[c.suit]}s2.png",
    "a scale after": lambda c: f"{SUITS[c.suit]}_{c.rank}@2x.png",
    "a folder a suit": lambda c: f"{SUITS[c.suit].title()}s/{letter(c)}.png",
    "a folder inside": lambda c: f"PNG/large/{c}.png",
}


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_a_picture_is_known_by_its_name_among_other_files(name):
    files = {card: PurePath(name(card)) for card in CARDS}
    others = (PurePath(f"{name}.png") for name in ("back", "red_joker", "aces", "cards2", "ads"))
    assert cards_in([*others, *files.values()]) == files


def test_of_two_pictures_of_a_card_the_one_named_like_the_rest_is_taken():
    files = {card: PurePath(NAMES["ace_of_spades"](card)) for card in CARDS}
    spares = ["ace_of_spades2.png", "king_of_clubs (copy).png", "old/2_of_hearts.png"]
    assert cards_in([*map(PurePath, spares), *files.values()]) == files


@pytest.mark.parametrize("ending", ["png", "jpg", "gif", "webp", "bmp"])
def test_a_folder_of_pictures_is_added_by_any_of_them(tmp_path, ending):
    folder = small.folder_of_pictures(tmp_path / "Zoë's cards", lambda card: f"{card}.{ending}")
    (folder / f"._AS.{ending}").write_bytes(b"What a Mac leaves in a zip")
    deck = load(folder / f"7H.{ending}")
    assert wrong_cards(deck) == []
    assert (deck.name, deck.aspect, deck.has_back) == ("Zoë's cards", 1.4, False)


def test_a_folder_of_svg_cards_is_added_by_any_of_them(tmp_path):
    for card in CARDS:
        (tmp_path / NAMES["ace_of_spades"](card)).with_suffix(".svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 70">'
            f"{small.shapes(small.colour_of(card))}</svg>"
        )
    assert wrong_cards(load(tmp_path / "10_of_hearts.svg")) == []


@pytest.mark.parametrize(
    ("make", "place", "chosen"),
    [
        (small.kde_deck, "svg-tiny", "svg-tiny/index.desktop"),
        (small.kde_deck, "svg-tiny", "svg-tiny/tiny.svgz"),
        (small.kde_deck, "svg-tiny", "svg-tiny/11.png"),
        (small.sheet, "tiny_set.svgz", "tiny_set.svgz"),
        (small.sheet, "tiny-set.svg", "tiny-set.svg"),
        (small.pysol_deck, "cardset-tiny", "cardset-tiny/config.txt"),
        (small.pysol_deck, "cardset-tiny", "cardset-tiny"),
    ],
)
def test_another_programs_deck_has_its_name_cards_and_back(tmp_path, make, place, chosen):
    make(tmp_path / place)
    deck = load(tmp_path / chosen)
    assert wrong_cards(deck) == []
    assert deck.name == "Tiny Set"
    assert middle_of(deck.image(BACK, 1)) == small.BACK_COLOUR


def test_a_sheet_that_is_named_like_a_card_is_still_a_sheet(tmp_path):
    small.sheet(tmp_path / "another.svg")
    assert wrong_cards(load(small.sheet(tmp_path / "with_jokers.svg"))) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_description_may_come_from_windows(tmp_path, encoding):
    text = small.KDE_INDEX.replace("Tiny Set", "Très petit").replace("tiny.svgz", "Tiny.SVGZ")
    (small.kde_deck(tmp_path) / "index.desktop").write_text(text, encoding, newline="\r\n")
    assert load(tmp_path).name == "Très petit"


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems' folders cannot be moved.")
def test_the_decks_of_three_programs_are_found(tmp_path, monkeypatch):
    for variable, folder in (("HOME", "me"), ("XDG_DATA_HOME", "own"), ("XDG_DATA_DIRS", "all")):
        monkeypatch.setenv(variable, str(tmp_path / folder))
    monkeypatch.setenv("APPDATA", str(tmp_path / "roaming"))
    kde = small.kde_deck(tmp_path / "all/carddecks/svg-tiny")
    aisleriot = small.sheet(tmp_path / "own/aisleriot/cards/old_french.svgz")
    (aisleriot.parent / "same.svgz").symlink_to(aisleriot)
    (aisleriot.parent / "README").touch()
    (kde.parent / "empty").mkdir()
    pysol = {}
    for name, place, kind in (
        ("Home", "me/.PySolFC/cardsets", 1),
        ("Debian", "all/games/pysolfc", 1),
        ("Windows", "roaming/PySolFC", 1),
        ("Mahjongg", "all/PySolFC", 3),
    ):
        pysol[name] = folder = tmp_path / place / "cardset-x"
        folder.mkdir(parents=True)
        config = small.PYSOL_CONFIG.replace("Tiny Set", name).replace(";1;", f";{kind};")
        (folder / "config.txt").write_text(config)
    assert find_decks() == [
        ("Debian (PySolFC)", str(pysol["Debian"])),
        ("Home (PySolFC)", str(pysol["Home"])),
        ("Old French (Aisleriot)", str(aisleriot)),
        ("Tiny Set (KDE)", str(kde)),
        ("Windows (PySolFC)", str(pysol["Windows"])),
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux allows such a name.")
def test_a_folders_name_need_not_be_utf8(tmp_path):
    folder = small.folder_of_pictures(tmp_path / "deck").rename(tmp_path / os.fsdecode(b"caf\xe9"))
    assert wrong_cards(load(folder)) == []


def test_cards_of_different_sizes_come_out_alike(tmp_path):
    small.folder_of_pictures(tmp_path)
    small.picture(tmp_path / f"{CARDS[0]}.png", small.colour_of(CARDS[0]), (31, 42))
    deck = load(tmp_path)
    assert wrong_cards(deck) == []
    assert {deck.image(str(card), 99).size().toTuple() for card in CARDS} == {(31, 43)}


def test_bare_pips_get_paper(tmp_path):
    for card in CARDS:
        image = Image.new("RGBA", (20, 28))
        image.paste((*small.colour_of(card), 255), (6, 10, 14, 18))
        image.save(tmp_path / f"{card}.png")
    deck = load(tmp_path)
    assert wrong_cards(deck) == []
    assert deck.image("AS", 1).pixelColor(2, 2).name() == "#ffffff"


def test_a_photograph_is_turned_upright_and_kept_at_several_sizes(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # Taken with the camera on its side.
    Image.new("RGB", (600, 400), "blue").save(tmp_path / "cat.png", "JPEG", exif=exif)
    picture = load(tmp_path / "cat.png", Kind.PICTURE)
    assert picture.aspect == 1.5
    assert [picture.image(PICTURE, width).width() for width in (50, 101, 900)] == [100, 200, 400]
