"""Small decks in each format. A card's stripe has a colour of its own, by which it is known."""

import gzip

from PIL import Image, ImageDraw

from solonqt.core.cards import FACES, Card
from solonqt.table.decks.kept import Kind, forget, kept
from solonqt.table.decks.process import Request, answer
from solonqt.text.translation import translated

CARDS = [Card(*face) for face in FACES]
SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
COURTS = {11: "jack", 12: "queen", 13: "king"}
BACK_COLOUR = (250, 0, 250)
PYSOL_CONFIG = (
    "PySolFC solitaire cardset;4;.gif;1;52;7\n123-tiny;Tiny Set\n20 28 8\n16 25 7 7\n"
    "back02.gif\nback01.gif;back02.gif\n"
)
KDE_INDEX = "[KDE Backdeck]\nName=Tiny Set\nName[de]=Winzig\nPreview=11.png\nSVG=tiny.svgz\n"


def colour_of(card):
    return card.rank * 17, list(SUITS).index(card.suit) * 60, 40


def picture(file, colour, size=(20, 28)):
    width, height = size
    image = Image.new("RGB", size, "white")
    ImageDraw.Draw(image).rectangle((0, height // 4, width, 3 * height // 4), colour)
    file.parent.mkdir(parents=True, exist_ok=True)
    image.save(file, **({"quality": 100} if file.suffix.lower() in (".jpg", ".webp") else {}))
    return file


def folder_of_pictures(folder, name=lambda card: f"{card}.png"):
    for card in CARDS:
        picture(folder / name(card), colour_of(card))
    return folder


def pysol_deck(folder, config=PYSOL_CONFIG):
    folder_of_pictures(folder, lambda card: f"{card.rank:02}{card.suit.lower()}.gif")
    for other in ("back01", "bottom01", "l01", "shadow01", "shade", "01z"):
        picture(folder / f"{other}.gif", (0, 250, 0))
    picture(folder / "back02.gif", BACK_COLOUR)
    (folder / "config.txt").write_text(config)
    return folder


def kde_id(card):
    return f"{COURTS.get(card.rank, card.rank)}_{SUITS[card.suit]}"


def aisleriot_id(card):
    return f"{SUITS[card.suit]}_{COURTS.get(card.rank, card.rank)}"


def shapes(colour):
    return (
        '<rect width="50" height="70" rx="3" fill="white"/>'
        f'<rect y="17" width="50" height="36" fill="rgb{colour}"/>'
    )


def sheet(file, id_of=aisleriot_id, **instead):
    """`instead` gives the shapes of some cards, or None to leave them out."""
    groups = {id_of(card): instead.get(str(card), shapes(colour_of(card))) for card in CARDS}
    groups["back"] = shapes(BACK_COLOUR)
    body = "".join(
        f'<g id="{name}" transform="translate({60 * place})">{content}</g>\n'
        for place, (name, content) in enumerate(groups.items())
        if content is not None
    )
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="3200" height="70">\n{body}</svg>\n'
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(gzip.compress(svg.encode()) if file.suffix == ".svgz" else svg.encode())
    return file


def kde_deck(folder):
    sheet(folder / "tiny.svgz", kde_id)
    picture(folder / "11.png", (0, 0, 0))
    (folder / "index.desktop").write_text(KDE_INDEX)
    return folder


def load(path, kind=Kind.DECK):
    """What is kept, or else the cause of the refusal. It draws in this process."""
    forget()
    result = answer(Request(kind, str(path)))
    forget()
    return translated(result.refusal) if result.refusal else kept(kind, result.source)


def middle_of(image):
    return image.pixelColor(image.width() // 2, image.height() // 2).getRgb()[:3]


def is_near(colour, other):
    return max(abs(a - b) for a, b in zip(colour, other, strict=True)) < 7


def wrong_cards(deck):
    assert not isinstance(deck, str), deck
    shown = {card: middle_of(deck.image(str(card), 1)) for card in CARDS}
    return [str(card) for card in CARDS if not is_near(shown[card], colour_of(card))]
