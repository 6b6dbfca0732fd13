"""The options of each game's next deal, and the attempts that are made from them."""

from solonqt.core.rules import Rules
from solonqt.play.attempt import Attempt, new_attempt_id
from solonqt.play.history import History
from solonqt.storage.preferences import GameOptions, Preferences


class NextDeal:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._borrowed: dict[str, Rules] = {}

    def options(self, game: str) -> GameOptions:
        options = self._preferences.options(game)
        return options._replace(rules=self._borrowed.get(game, options.rules))

    def choose(self, options: GameOptions) -> None:
        self.give_back(options.rules.name)
        self._preferences.set_options(options)

    def borrow(self, rules: Rules) -> None:
        """Rules from the command line hold for this run, and are not saved."""
        self._borrowed[rules.name] = rules

    def give_back(self, game: str) -> None:
        self._borrowed.pop(game, None)

    def attempt(self, history: History) -> Attempt:
        options = self.options(history.rules.name)
        attempt = Attempt(history, new_attempt_id())
        attempt.timed = options.timed and history.rules.scoring.can_be_timed
        attempt.cumulative = options.cumulative
        attempt.practice = bool(history.pack)  # Whoever gives the cards may have arranged them.
        return attempt
