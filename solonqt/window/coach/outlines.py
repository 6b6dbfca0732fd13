"""Points out on a table the cards of a decision, and those that its reason names."""

from collections.abc import Collection

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Step
from solonqt.play.seen import Seen
from solonqt.table.layout.plan import Spot
from solonqt.table.scene.highlights import Highlight
from solonqt.table.scene.view import TableView


def outline_move(view: TableView, step: Step) -> None:
    """In blue. The step has not been made on `view`."""
    stock = view.plan.rules.stock
    is_draw = step.move == DRAW and stock is not None
    spot = Spot(stock or 0, 1) if is_draw else Spot(step.source, len(step.cards))
    view.mark(Highlight.HELD, [spot])


def outline_named(view: TableView, seen: Seen, cards: Collection[Card]) -> None:
    """In yellow, with any cards on top of them. `seen` is the position on `view`."""
    rules, held = seen.rules, view.highlights.spots.get(Highlight.HELD, [])
    spots = [
        Spot(index, len(pile.face_up) - depth)
        for index, pile in enumerate(seen.state.piles)
        for depth, card in enumerate(pile.face_up)
        if card in cards and (card == pile.top or rules.places[index].in_tableau)
    ]
    view.mark(Highlight.TARGET, [spot for spot in spots if spot not in held])
