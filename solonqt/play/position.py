"""A position as plain data: what `show --json` prints."""

from typing import Any

from solonqt.core.places import Kind
from solonqt.play.history import History


def describe(history: History) -> dict[str, Any]:
    rules, state = history.rules, history.state

    def piles(kind: Kind) -> list[list[str]]:
        return [
            [str(card) for card in pile.cards]
            for place, pile in zip(rules.places, state.piles, strict=True)
            if place.kind is kind
        ]

    def only(kind: Kind) -> list[str]:
        return next(iter(piles(kind)), [])

    return {
        "game": rules.name,
        "deal": history.deal or None,
        "columns": piles(Kind.COLUMN),
        "face_down": [state.piles[index].face_down for index in rules.columns],
        "stock": [card for pile in piles(Kind.STOCK) for card in pile][::-1],
        "waste": only(Kind.WASTE),
        "reserve": only(Kind.RESERVE),
        "foundations": sorted(pile for pile in piles(Kind.FOUNDATION) if pile),
        "pass": state.passes_used + 1,
        "score": history.score,
        "won": history.won,
        "legal": sorted(str(move) for move in rules.legal_moves(state)),
        **({"cells": piles(Kind.CELL)} if rules.cells else {}),
    }
