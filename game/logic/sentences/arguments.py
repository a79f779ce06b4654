"""What proofs beyond the four rules say. The blanks work as in the hints' sentences."""

# Counting.
LAST_MINE = (
    "Only one mine is left, and it must touch {numbers}, "
    "so {safe:the one square that does not is|the # squares that do not are} safe."
)
LAST_MINE_OF_MANY = (
    "Only one mine is left, and it must touch {numbers} at once, "
    "so {safe:the one square where it would not is|the # squares where it would not are} safe."
)
SHARE_OF_ONE_SAFE = (
    "Only {left:one mine is|# mines are} left, and {numbers} needs {left:it|that many}, "
    "so {rest:the one square that it does not touch is|the # squares that it does not touch are} "
    "safe."
)
SHARE_SAFE = (
    "{numbers} share no covered squares, so they need {needed} more mines between them. "
    "Only {left} mines are left, so {rest:the one square|the # squares} that they do not touch "
    "{rest:is|are} safe."
)
SHARE_OF_ONE_MINED = (
    "{left} mines are left, and {numbers} takes just {needed} of them. That leaves {rest} for "
    "{rest:the one square|the # squares} that it does not touch, "
    "so {rest:that square is a mine|each of them is a mine}."
)
SHARE_MINED = (
    "{left} mines are left, and {numbers} take just {needed} of them. That leaves {rest} for "
    "{rest:the one square|the # squares} that they do not touch, "
    "so {rest:that square is a mine|each of them is a mine}."
)
MARKED_NUMBERS = "the {count} marked numbers"

# An argument opens with a supposition and closes with its opposite.
SUPPOSE_MINE = "Suppose {count:this square|one of these squares} were a mine."
SUPPOSE_SAFE = "Suppose {count:this square|one of these squares} were safe."
SO_SAFE = "So {count:the square is|these squares are} safe."
SO_MINE = "So {count:the square is a mine|these squares are mines}."
SO_SAFE_AT_LENGTH = (
    "That cannot be, so the square we began with is safe{count:|, as are those like it}."
)
SO_MINE_AT_LENGTH = (
    "That cannot be, so the square we began with is a mine{count:|, as are those like it}."
)

# Steps along the way: briefly where the whole argument is one message, in full on a page.
SATISFIED_BRIEFLY = "{number} would be satisfied."
SATISFIED = "{number} would be satisfied, so its other {safe:square|# squares} would be safe."
FULL_BRIEFLY = "{number} would need {mined:a mine on its last square|mines on its last # squares}."
FULL = (
    "{number} would need {mines} and have only {mined:one square|# squares} left, "
    "so {mined:that would be a mine|those would be mines}."
)
COMPARE_MINES = (
    "{needy} would need {mines}, and at most {fit} would fit in the squares it shares with "
    "{other}, so its other {mined:square would be a mine|squares would be mines}."
)
COMPARE_SAFE = (
    "{needy} would need {mines}, in squares it shares with {other}. That would satisfy {other}, "
    "so its other {safe:square|squares} would be safe."
)
COMPARE_BOTH = (
    "{needy} would need {mines}, with at most {fit} in the squares it shares with {other}, so its "
    "other {mined:square would be a mine|squares would be mines} and {other}’s would be safe."
)

# Cases.
FIRST_CASE_MINE = "Now there are two cases. First, suppose {place} were a mine."
FIRST_CASE_SAFE = "Now there are two cases. First, suppose {place} were safe."
OTHER_CASE_MINE = "That case fails, which leaves the other: {place} would be a mine."
OTHER_CASE_SAFE = "That case fails, which leaves the other: {place} would be safe."

# Clashes.
TOO_MANY = "But then {number} would touch {count} mines."
NO_ROOM = "But then {number} would have no square left for {missing:its last mine|# of its mines}."
NO_ROOM_AT_ALL = "But then {number} would have no square left for its {missing:mine|mines}."
TOO_LITTLE_ROOM = "But then {number} would need {mines} with only {room:one square|# squares} left."
PAIR_CLASH = (
    "But then {needy} would need {mines}, all in squares it shares with {other}, "
    "which could take only {fit}."
)
PAIR_CLASH_WITH_ROOM = (
    "But then {needy} would need {mines}, with room for only {fit} in the squares it shares with "
    "{other} and {room} elsewhere."
)
OVER_THE_COUNT = "But that would be more mines than the counter has left."
UNDER_THE_COUNT = "But then {left:one mine|# mines} would be left, "
 "with {room:only one square|# squares} to go on."
COUNT_TOO_LOW_FOR_ONE = (
    "But then {numbers} would need {needed:another mine|# more mines}, "
    "with {left:only one|#} left on the counter."
)
COUNT_TOO_LOW = (
    "But then {numbers}, with no square in common, would need {needed} more mines, "
    "and the counter would have {left:only one|# mines} left."
)
COUNT_TOO_HIGH = (
    "But then {left:one mine|# mines} would be left: {numbers} could take only {needed}, "
    "and there would be {room:just one other square|# other squares}."
)

# What stands for an argument that takes several pages.
SAFE_AT_LENGTH = (
    "{count:This square is|These squares are} safe: {count:a mine there|a mine on any of them} "
    "would {outcome}. Step through to see why."
)
MINED_AT_LENGTH = (
    "{count:This square is a mine|These squares are mines}: "
    "{count:leaving it|leaving any of them} empty would {outcome}. Step through to see why."
)
OUTCOME_TOO_MANY = "end up giving the {number} at {place} too many mines"
OUTCOME_TOO_FEW = "end up leaving the {number} at {place} short of mines"
OUTCOME_COUNT = "put the marked numbers at odds with the mine counter"
OUTCOME_NUMBERS = "leave no way to satisfy all {count} marked numbers"

# Where even cases would be too long, the solver's count of layouts is told instead.
NO_LAYOUT = "Every way of placing mines around these {count} numbers would break one of them."
GROUP_AT_LEAST = (
    "{count:This number|However they were satisfied, these # numbers} would take at least "
    "{mines:one more mine|# more mines}, as shown."
)
GROUP_AT_MOST = (
    "{count:This number|However they were satisfied, these # numbers} would take at most "
    "{mines:one more mine|# more mines}, as shown."
)
GROUPS_TOO_MANY = "That makes at least {needed}, but the counter would have only {left} left."
GROUPS_TOO_FEW = (
    "That makes at most {needed}, and there would be {room:one other square|# other squares}, "
    "but the counter would have {left} left to place."
)
GROUPS_SKIP = (
    "Every way of satisfying these {count} numbers would take too many mines or too few "
    "to match the {left} left on the counter."
)
