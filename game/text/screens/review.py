"""What the review says."""

from ..message import Message

TITLE = Message("Review: {game}")
REPLAY_BY = Message("{player} ({program})")
JUDGING = Message("Judging the moves: {share}")
REMARK_NAMES = {
    "wrong-flag": Message("A wrong flag"),
    "against-proof": Message("Against a proof"),
    "guess-past-proof": Message("A guess past a proof"),
    "slip": Message("A slip"),
    "forced-guess": Message("A forced guess"),
    "pause": Message("A long pause"),
    "cheaper": Message("A cheaper way"),
    "spare-flag": Message("A spare flag"),
    "wasted": Message("A wasted click"),
}
NO_MARKS = Message("This game has no marked moves.")
MORE_MARKS = Message("These are the gravest {listed} of {count}.")
ODDS_SHOWN = Message("Covered squares now give their chance of a mine, in per cent.")
ODDS_ELSEWHERE = Message("Each square with no figure: {odds}.")
ODDS_INEXACT = Message(
    "This position is too tangled for exact odds, so only proven squares show theirs."
)
PLAY = Message("Play", "a replay")
PAUSE_REPLAY = Message("Pause")
SPEED = Message("{speed:g}×")
SPEED_LABEL = Message("Speed {speed:g}×")
OF = Message("{part}/{whole}")
