"""What the puzzles' panel says at each stage."""

from PySide6.QtCore import QLocale, QObject

from solonqt.coach.habits import Habit
from solonqt.coach.training.feedback import feedback_on
from solonqt.coach.training.puzzle import Puzzle
from solonqt.coach.training.setting import stock_comes_round
from solonqt.core.cards import Card
from solonqt.games import GAMES
from solonqt.play.seen_stock import has_waste
from solonqt.session.puzzles import Puzzles, Stage
from solonqt.text.figures import number_text
from solonqt.text.translation import said, sentence, translated
from solonqt.text.words import exact_move_name
from solonqt.window.coach.wording import failure_text, titled
from solonqt.window.widgets.labels import deal_name


class PuzzleWords(QObject):
    """Call `refresh`, and then read it. An empty text has nothing to say at this stage."""

    def __init__(self, puzzles: Puzzles, parent: QObject) -> None:
        super().__init__(parent)
        self._puzzles = puzzles
        self.title = self.origin = self.reply = self.answer = ""
        self.habit: Habit | None = None
        self.cards: tuple[Card, ...] = ()  # Those that `reply` names.

    @property
    def course(self) -> str:
        if self._puzzles.day:
            return self.tr("Puzzle of the Day")
        return self.tr("Try Again") if self._puzzles.game else self.tr("Training")

    @property
    def rating(self) -> str:
        rating, change = self._puzzles.store.progress.rating, self._puzzles.rating_change
        if change > 0:
            text = self.tr("Your rating: {rating}, up {change}")
        elif change < 0:
            text = self.tr("Your rating: {rating}, down {change}")
        else:
            text = self.tr("Your rating: {rating}")
        return text.format(rating=rating, change=abs(change))

    @property
    def habit_line(self) -> str:
        #: {habit} is its title, such as "Keep cells free", as a link to its page.
        return self.tr("The habit: {habit}")

    @property
    def status(self) -> str:
        """For the status bar."""
        if self._puzzles.stage is Stage.ASKED:
            return self.tr("A puzzle is practice. It costs your game nothing.")
        return self.title

    @property
    def not_yet(self) -> str:
        """After a move that does not end the try."""
        return self.tr("That can still be taken back, so play on.")

    @property
    def spoken(self) -> str:
        habit = self.habit_line.format(habit=translated(self.habit.advice)) if self.habit else ""
        # Said again at a retry, it would sound like a second fall.
        is_news = self._puzzles.rating_change and self._puzzles.stage is not Stage.ASKED
        rating = self.rating if is_news else ""
        parts = (self.title, self.origin, self.reply, self.answer, habit, rating)
        return "\n".join(filter(None, parts))

    def refresh(self) -> None:
        puzzles, puzzle = self._puzzles, self._puzzles.puzzle
        self.title = self.origin = self.reply = self.answer = ""
        self.habit, self.cards = None, ()
        if puzzles.is_in_doubt:
            self.title = self.tr("The coach is thinking...")
        elif puzzles.stage is Stage.FAILED:
            self.reply = failure_text()
        elif puzzle is None:
            self._close()
        elif puzzles.stage is Stage.ASKED:
            self._ask(puzzle)
        else:
            self._judge(puzzle, puzzles.stage is Stage.SOLVED)

    def _ask(self, puzzle: Puzzle) -> None:
        puzzles = self._puzzles
        if puzzles.mistake and puzzle.rating:
            self.title = self.tr("Find the best move")
            #: {game} is such as "Klondike".
            self.origin = self.tr(
                "Move {number} of your {game} game broke a habit. This position turns on the same "
                "habit, and has a clearer answer."
            ).format(
                number=number_text(puzzles.number),
                game=translated(GAMES[puzzles.mistake.game].title),
            )
        elif puzzles.mistake:
            self.title = self.tr("Find a better move")
            played = exact_move_name(puzzle.rules, puzzle.seen.foresee(puzzle.wrong[0].line)[-1])
            #: {deal} is such as "Klondike #24", and {move} is "nine of clubs to column 3".
            self.origin = self.tr("In {deal}, move {number} was a mistake: {move}.").format(
                deal=deal_name(puzzle.history()),
                number=number_text(puzzles.number),
                move=translated(played),
            )
        else:
            self.title = self.tr("Find the best move")
            #: How hard a puzzle is.
            levels = {"easy": self.tr("Easy"), "medium": self.tr("Medium"), "hard": self.tr("Hard")}
            self.origin = titled(translated(puzzle.rules.title), levels[puzzle.level])
        if puzzle.is_proved:
            task = self.tr("This game can still be won, but most moves lose it.")
        else:
            task = self.tr("Most moves here spoil your chances.")
        parts = (task, self.tr("Your answer is your first move that cannot be taken back."))
        self.reply = "\n\n".join(
            filter(None, (said(parts), self._of_the_stock(puzzle), self._passed_over()))
        )

    def _of_the_stock(self, puzzle: Puzzle) -> str:
        if not has_waste(puzzle.rules) or puzzle.rules.pass_limit:
            return ""
        if stock_comes_round(puzzle.history()):
            return self.tr("You may draw as often as you like.")
        return self.tr("Draw with care: the next pass will turn up other cards than this one.")

    def _judge(self, puzzle: Puzzle, solved: bool) -> None:
        found = feedback_on(puzzle, self._puzzles.tried, solved)
        #: The verdicts on a try at a puzzle.
        self.title = self.tr("Solved") if solved else self.tr("Not that one")
        self.origin = titled(self.tr("Your move"), sentence(found.tried))
        self.reply = translated(found.why.words)
        if solved:
            reason = said(found.reason) if found.is_the_answer else ""
            self.reply = "\n\n".join(filter(None, (reason, self.reply)))
        else:
            self.answer = titled(self.tr("The answer"), said((*found.answer, *found.reason)))
        self.habit, self.cards = found.habit, found.why.cards

    def _close(self) -> None:
        puzzles, tries = self._puzzles, self._puzzles.first_tries
        self.title = self.tr("That was the last one") if tries else self.tr("No puzzle here")
        if tries:
            score = self.tr("Solved: {solved} of {count}")
            self.origin = score.format(
                solved=number_text(sum(tries)), count=number_text(len(tries))
            )
        if puzzles.game:
            more = self.tr("There are more puzzles in Training, in the Coach menu.")
        else:
            more = self.tr(
                "No mistake of yours is waiting just now. Review a game, and its mistakes will "
                "come back here until you have solved them."
            )
        self.reply = "\n\n".join(filter(None, (self._passed_over(), more)))

    def _passed_over(self) -> str:
        puzzles = self._puzzles
        if not (puzzles.game and puzzles.passed_over):
            return ""
        numbers = (number_text(each.number) for each in puzzles.passed_over)
        #: {numbers} is a list of one or more moves' numbers, such as "12 and 30".
        text = self.tr("Left out, since many moves would do there: move {numbers}.")
        return text.format(numbers=QLocale().createSeparatedList(list(numbers)))
