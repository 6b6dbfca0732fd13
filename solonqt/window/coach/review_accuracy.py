"""Which accuracy a review shows, and the words that say what it means."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from solonqt.coach.teaching.game_review import GameReview
from solonqt.text.figures import percent_text

translate = QCoreApplication.translate


class ShownAccuracy(NamedTuple):
    percent: int | None
    caption: str
    meaning: str  # Whole sentences.


def shown_accuracy(review: GameReview, *, goes_on: bool) -> ShownAccuracy:
    """A game that `goes_on` has not been given up, so that is not held against it."""
    percent = review.accuracy_of_moves if goes_on else review.accuracy
    if percent is None:
        none = translate(
            "Review", "There is no accuracy, since no choice of yours had a win at stake."
        )
        #: A heading, in a game that had no decision to judge.
        return ShownAccuracy(None, translate("Review", "No accuracy"), none)
    meaning = translate(
        "Review",
        "Accuracy is how well your decisions kept your chances. "
        "Forced moves and luck do not count.",
    )
    if goes_on and review.gives_up and review.accuracy is not None:
        #: "It" is the accuracy. {accuracy} is a percentage, such as "85%".
        text = translate("Review", "If you gave up now, it would be {accuracy}.")
        meaning = f"{meaning} {text.format(accuracy=percent_text(review.accuracy))}"
    if goes_on:
        #: A heading, in a game that has not ended.
        return ShownAccuracy(percent, translate("Review", "Accuracy so far"), meaning)
    if not review.gives_up:
        return ShownAccuracy(percent, translate("ReviewDialog", "Accuracy"), meaning)
    more = [translate("Review", "Giving up a game that still had chances counts as a decision.")]
    if (without := review.accuracy_of_moves) is not None:
        #: "That" is giving up. {accuracy} is a percentage, such as "85%".
        text = translate("Review", "Without that, your accuracy was {accuracy}.")
        more.append(text.format(accuracy=percent_text(without)))
    #: A heading: the figure counts giving up as a decision. Keep it short.
    caption = translate("Review", "Accuracy, with giving up")
    return ShownAccuracy(percent, caption, " ".join([meaning, *more]))
