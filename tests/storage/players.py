"""Plays on a profile, and reports what a new process finds in it."""

import json
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

from solonqt.core.moves import Move
from solonqt.games import GAMES
from solonqt.records import read_record
from solonqt.session.clock import Clock
from solonqt.session.session import Session
from solonqt.storage.profile import Profile
from tests.core.tables import reference_cases

ROOT = Path(__file__).parents[2]
WIN = next(
    read_record(case["record"]).attempt.history
    for case in reference_cases("positions.jsonl")
    if case["show"]["won"] and case["show"]["game"] == "golf"
)


class Player(Session):
    """A session whose clock moves only when it is told to."""

    def __init__(self, home):
        self.now = 0
        super().__init__(Profile(home), Clock(lambda: self.now))

    def start(self, game, deal, moves="", **options):
        self.deal(GAMES[game](options), deal)
        return self.make(moves)

    def make(self, moves):
        for move in moves.split():
            assert self.play(Move.parse(move)), move
        return self

    def nearly_win(self):
        self.deal(WIN.rules, WIN.deal)
        for move in WIN.moves[:-2]:  # Past the session, which would wait for the disk each time.
            self.history.play(move)
        return self.make(str(WIN.moves[-2]))

    def win(self):
        assert self.play(WIN.moves[-1]) and self.history.won
        return self

    def notices(self):
        return self.profile.folder.take_notices()


def spelled(moves):
    return " ".join(map(str, moves))


def files(home):
    found = (path for path in home.rglob("*") if path.is_file())
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in found}


def restore(home, contents):
    for name, data in contents.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data)
    return home


def game_in(attempt):
    history = attempt.history
    return f"{history.rules.name} {history.deal}: {spelled(history.moves)}".strip()


def findings(player):
    attempt, ledger = player.attempt, player.profile.ledger
    waiting = [*map(player.unfinished, GAMES), *player.set_aside()]
    unfinished = {each.id: each for each in waiting if each}
    totals = {name: game.overall for name, game in ledger.statistics.games.items()}
    return {
        "table": game_in(attempt),
        "rules": player.rules.key,
        "won": player.history.won,
        "practice": attempt.practice,
        "seconds": attempt.seconds,
        "aids": sorted(attempt.aids),
        "score": player.score,
        "at stake": [game_in(each) for each in unfinished.values() if each and each.at_stake],
        "totals": {name: [each.played, each.won] for name, each in totals.items() if each.played},
        "history": [f"{each.game} {each.deal}" for each in ledger.results()],
        "notices": player.notices(),
    }


def reopened(*homes, then=None):
    """The findings of a new process in each folder.

    `then` is a function at the top level of its module. It is given the player after the
    findings are taken, and what it returns is added to them.
    """
    name = f"{then.__module__}:{then.__name__}" if then else ""
    command = [sys.executable, "-m", __name__, name, *homes]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return json.loads(done.stdout)


def _report(name, *homes):
    then = resolve_name(name) if name else lambda player: None
    players = (Player(Path(home)) for home in homes)
    print(json.dumps([findings(player) | {"then": then(player)} for player in players]))


if __name__ == "__main__":
    _report(*sys.argv[1:])
