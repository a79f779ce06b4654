"""The patterns' names and ideas, and what a lesson says."""

from ..message import Message, Plural, in_order

# These are written alike in every language.
_SIGNS = {
    "1-1-plus": "1-1+",
    "1-2-plus": "1-2+",
    "1-2c": "1-2C",
    "1-2c-plus": "1-2C+",
    "1-1r": "1-1R",
    "1-2r": "1-2R",
    "1-2-1-share": "1>2<1",
    "1-3-2-share": "1>3<2",
}
# Translators: the names of Minesweeper patterns. Use those that players know, if there are any.
_NAMES = {
    "hole": Message("Hole", "a pattern"),
    "deep-hole": Message("Deep hole"),
    "1-1-triangle": Message("1-1 triangle"),
    "2-2-triangle": Message("2-2 triangle"),
    "2-3-triangle": Message("2-3 triangle"),
    "1-3-1-corner": Message("1-3-1 corner"),
    "2-2-2-corner": Message("2-2-2 corner"),
    "chain": Message("Chain"),
    "none-left": Message("No mines left"),
    "last-mine": Message("Last mine"),
    "mine-counting": Message("Mine counting"),
}
FAMILIES = {
    "pairs": Message("Two numbers"),
    "walls": Message("Along a wall"),
    "holes": Message("Holes and triangles"),
    "corners": Message("Corners and chains"),
    "endings": Message("Endings"),
}
IDEAS = {
    "1-1": Message("One 1 touches two squares, and the next touches a third. The third is safe."),
    "1-1-plus": Message("One 1 has its mine where the next 1 can see it. All the rest is safe."),
    "1-2": Message("A 1 gives the 2 beside it only one mine. The 2’s third square is a mine."),
    "1-2-plus": Message("A 1 gives a 3 or a 4 only one mine. All its other squares are mines."),
    "1-2c": Message("Along a wall, the square past the 2 is a mine. That past the 1 is safe."),
    "1-2c-plus": Message("The squares past the 3 or 4 are mines. Those past the 1 are safe."),
    "1-1r": Message("Take the known mines off two numbers. If each needs one more, it is a 1-1."),
    "1-2r": Message("Take the known mines off two numbers. If they need 1 and 2, it is a 1-2."),
    "1-2-1": Message("The mines face the 1s, and the other squares are safe."),
    "1-2-2-1": Message("The mines face the 2s, and the other squares are safe."),
    "hole": Message("A 1 in a hole shares its mine with the 1 outside. All behind it is safe."),
    "deep-hole": Message("A 1 behind a hole shares its mine with the 1 in it. The rest is safe."),
    "1-1-triangle": Message("Two 1s share three squares, and one has no others. The rest is safe."),
    "2-2-triangle": Message("Two 2s share three squares, and one has no others. The rest is safe."),
    "2-3-triangle": Message("A 2 and a 3 share three squares. The 3’s one other square is a mine."),
    "1-3-1-corner": Message(
        "Each 1 gives the 3 at most one mine. So the corner is a mine, and both ends are safe."
    ),
    "2-2-2-corner": Message(
        "Each outer 2 gives the middle one a mine. So the corner is safe, and both ends are mines."
    ),
    "1-2-1-share": Message("A 2 takes one mine from each of two 1s. The rest is safe."),
    "1-3-2-share": Message("A 3 takes one mine from a 1 and two from a 2. The rest is safe."),
    "chain": Message("Each number passes a count on to the next, until the last has its answer."),
    "none-left": Message("Once every mine is found, all that is still covered is safe."),
    "last-mine": Message("If a number needs the last mine, all that it does not touch is safe."),
    "mine-counting": Message("If some numbers need all the mines that are left, the rest is safe."),
}

# Translators: {pattern} is the name of a pattern, such as 1-2-1 or Hole.
NAMED = Message("Pattern: {pattern}.")
NAMED_REDUCED = Message("Pattern, with the known mines taken off: {pattern}.")
NO_SUCH_LESSON = Message("There is no pattern called “{name}”. Here are those that there are.")
MASTERED_COUNT = Message("Mastered: {mastered} of {total}")
MASTERED = Message("Mastered")
MASTERED_IN = Message("Mastered, in {time}")
IN_A_ROW = Message("In a row: {right} of {total}")
DONE = Plural("{count} in a row: mastered!", "{count} in a row: mastered!")
DONE_IN = Message("Your time is {time}. Your best is {best}.")


def pattern_label(name: str) -> str:
    return _NAMES[name]() if name in _NAMES else in_order(_SIGNS.get(name, name))
