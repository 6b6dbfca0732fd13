"""What a position costs the fair player: its columns' cost, and a weight for each feature.

All numbers are whole, so every machine agrees.
"""

from solonqt.engine.specialists.spider.board import SpiderBoard
from solonqt.engine.specialists.spider.codes import WIDE
from solonqt.engine.specialists.spider.feature_kinds import FEATURES
from solonqt.engine.specialists.spider.features import SLOTS, SpiderFeatures
from solonqt.engine.specialists.spider.weights import CERTAIN, WEIGHT_SCALE, SpiderWeights
from solonqt.engine.toolkit import arrays


class SpiderEvaluation:
    def __init__(self, weights: SpiderWeights) -> None:
        """For the positions of one store of columns."""
        self.suits = weights.suits
        self.rows = weights.rows
        self.features = SpiderFeatures()
        self._memory = [weights.by_feature]
        self.weights = arrays.of_ints(weights.by_feature)
        self.kept = arrays.new_ints(self._memory, SLOTS)  # The column in each slot, plus one.
        self.column_sums = arrays.new_ints(self._memory, 2 * SLOTS)

    def cost(self, board: SpiderBoard) -> int:
        """If play stops here, to see the cards that turned up or else to deal."""
        news = 1 if board.shows_unseen() else 0
        if not (self.rows or news):
            return -CERTAIN if board.is_clear() else CERTAIN + board.cost()
        features = self.features
        features.clear_table()
        total = CERTAIN * WEIGHT_SCALE  # C divides a negative number otherwise than Python.
        for place in range(WIDE):
            column = board.piles[place]
            slot = column & (SLOTS - 1)
            if self.kept[slot] != column + 1:
                self.kept[slot] = column + 1
                count = features.list_column(board.columns, column, slot)
                self.column_sums[2 * slot] = self._weight_found(count, 0)
                self.column_sums[2 * slot + 1] = self._weight_found(count, 1)
            features.add_to_table(board.columns, column, slot)
            total += self.column_sums[2 * slot + news]
        total += self._weight_found(features.list_table(self.rows, self.suits), news)
        return board.cost() + total // WEIGHT_SCALE - CERTAIN

    def _weight_found(self, count: int, news: int) -> int:
        total = 0
        for index in range(count):
            total += self.weights[2 * self.features.found[index] + news]
        return total


def feature_counts(board: SpiderBoard, rows: int, suits: int) -> bytearray:
    """How often the position has each feature, for the fitting."""
    features, counts = SpiderFeatures(), bytearray(FEATURES)
    for place in range(WIDE):
        for index in range(features.list_column(board.columns, board.piles[place], 0)):
            counts[features.found[index]] += 1
        features.add_to_table(board.columns, board.piles[place], 0)
    for index in range(features.list_table(rows, suits)):
        counts[features.found[index]] += 1
    return counts
