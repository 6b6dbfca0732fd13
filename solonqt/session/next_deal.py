"""The options of each game's next deal: those that are saved, or the command line's for a run."""

from solonqt.core.rules import Rules
from solonqt.storage.preferences import GameOptions, Preferences


class NextDeal:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._borrowed: dict[str, Rules] = {}

    def options(self, game: str) -> GameOptions:
        options = self._preferences.options(game)
        rules = self._borrowed.get(game, options.rules)
        return options if rules == options.rules else options._replace(rules=rules, displaced=())

    def choose(self, options: GameOptions) -> None:
        """Borrowed rules are not saved along with another choice, such as auto-place."""
        game = options.rules.name
        if options.rules == self._borrowed.get(game):
            saved = self._preferences.options(game)
            options = options._replace(rules=saved.rules, displaced=saved.displaced)
        else:
            self.give_back(game)
        self._preferences.set_options(options)

    def borrow(self, rules: Rules) -> None:
        self._borrowed[rules.name] = rules

    def give_back(self, game: str) -> None:
        self._borrowed.pop(game, None)
