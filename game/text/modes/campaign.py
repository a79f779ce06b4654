"""The campaign's chapters, the line that introduces each field, and the goals."""

from ..message import Message, Plural

CHAPTERS = (
    (Message("Training Yard"), Message("Learn to read the numbers, with a coach at your side.")),
    (
        Message("Garden Plots"),
        Message("Ponds, paths and hedges: the same rules in stranger shapes."),
    ),
    (Message("Fuse Works"), Message("The fuse is lit. Clear each field before it burns down.")),
    (Message("Deep Survey"), Message("Long, dense ground, all the way down to Expert.")),
)

# Translators: each field has a name, most of them for its shape, and then an introduction.
FIELDS = (
    (
        Message("First Steps"),
        Message(
            "Mines hide under some of these squares. Open all the others to win. "
            "The numbers show you which, so you never guess."
        ),
    ),
    (
        Message("Flag Day"),
        Message("A flag remembers a mine for you, and keeps you from opening it by accident."),
    ),
    (
        Message("Clean Sweep"),
        Message(
            "Once a number has all its flags, one click on it opens the rest around it. "
            "That is a chord."
        ),
    ),
    (
        Message("One, Two, One"),
        Message("When no number settles anything alone, read two together. Look out for 1-2-1."),
    ),
    (
        Message("The Middle Pair"),
        Message("Another pattern worth knowing by sight: 1-2-2-1 along a wall of covered squares."),
    ),
    (
        Message("Head Count"),
        Message("Some squares touch no number at all. The mine counter is the clue to those."),
    ),
    (
        Message("Lily Pond"),
        Message("The pond hides no mines and counts for no number. Work your way round it."),
    ),
    (
        Message("Crossroads"),
        Message(
            "Four arms to clear. Numbers beside a hedge have fewer neighbours, so they tell more."
        ),
    ),
    (Message("Diamond Bed"), Message("Slanting edges leave each number few places for its mines.")),
    (
        Message("Twin Plots"),
        Message("Two plots and one narrow path. The numbers will see you across."),
    ),
    (
        Message("Terraces"),
        Message("Take it a level at a time. Each terrace gives you a way on to the next."),
    ),
    (
        Message("Keyhole"),
        Message("Start in the round, and pick your way down to the foot of the lock."),
    ),
    (
        Message("Matchbox"),
        Message(
            "The fuse starts with your first square. There is time enough, if you keep moving."
        ),
    ),
    (
        Message("Firecracker"),
        Message("Long and thin: work from one end to the other, and leave nothing behind."),
    ),
    (
        Message("Powder Keg"),
        Message("Stuck in one place? Another part of the edge is often quicker."),
    ),
    (
        Message("Hourglass"),
        Message("Everything has to pass through the neck before the sand runs out."),
    ),
    (
        Message("Skyrocket"),
        Message("From the nose to the fins. Patterns that you know by sight save seconds."),
    ),
    (
        Message("Cherry Bomb"),
        Message("The biggest charge in the works. Steady hands beat fast ones."),
    ),
    (
        Message("Core Sample"),
        Message("No fuse down here, only more mines. Take the time that each step needs."),
    ),
    (
        Message("Mine Shaft"),
        Message("A long way down. Flags that you trust make the next number easy to read."),
    ),
    (
        Message("The Long Seam"),
        Message("Take a number’s flags away from it, and old patterns show: 2-3-2 may be 1-2-1."),
    ),
    (
        Message("Hall of Pillars"),
        Message("Pillars break up the edge. Their corners are good places to compare two numbers."),
    ),
    (
        Message("Great Cavern"),
        Message(
            "Nearly Expert. When one front stalls, walk the whole edge before you think harder."
        ),
    ),
    (
        Message("Bedrock"),
        Message("The full Expert board, with all 99 mines. You know everything that it takes."),
    ),
)

# Translators: {par} and {time} are times, such as 2:30.
GOAL_PAR = Message("For the bonus star, finish in {par} or less.")
GOAL_NO_FLAGS = Message("For the bonus star, place no flag.")
GOAL_EFFICIENT = Plural(
    "For the bonus star, use at most {count} click. Flags and chords count too.",
    "For the bonus star, use at most {count} clicks. Flags and chords count too.",
)

STANDING_PAR = Message("Time {time} of {par}")
STANDING_OVER_PAR = Message("Over {par}")
STANDING_NO_FLAGS = Message("No flags placed")
STANDING_FLAGGED = Message("A flag was placed")
STANDING_CLICKS = Message("Clicks {clicks} of {allowed}")
# Translators: this stands beside the label "Assisted".
STANDING_ASSISTED = Message("1 star at most")

STAR_CLEARED = Message("One star for clearing the field.")
# Translators: "one" is a star.
STAR_CLEAN = Message("One for using no hint or rewind.")
STAR_PAR = Message("One for finishing in {par} or less.")
STAR_NO_FLAGS = Message("One for placing no flag.")
STAR_EFFICIENT = Plural(
    "One for using at most {count} click.", "One for using at most {count} clicks."
)
STARS_MISSED = Message("For the other two, use no hint or rewind.")
STARS_MISSED_WITH_FUSE = Message("For the other two, keep the fuse on and use no hint or rewind.")
FUSE_IS_OFF = Message("The fuse is switched off, so take your time. A win earns one star.")
