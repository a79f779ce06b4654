"""One sentence or two for each grid, kind of clue and rule. Each stands beside a picture."""

from ..message import Message

IDEAS = {
    "hexagons": Message("A number counts the mines in the six hexagons around it."),
    "triangles": Message("A number counts the mines in the twelve triangles that touch it."),
    "knight": Message("A number counts the mines that are a knight’s move away."),
    "wrap": Message("Each edge joins the opposite edge. The dim squares are copies."),
    "lines": Message("A number with an arrow counts the mines along its line, less your flags."),
    "colours": Message("A colour’s number counts the mines of that colour, less your flags."),
    # Translators: {{3}} shows as a 3 in curly brackets. Keep it and -3- as they are.
    "runs": Message("The mines of a {{3}} lie side by side. Those of a -3- have a gap."),
    "liar": Message("Every number is one too high or one too low."),
    "quad": Message("Every block of two by two has at least one mine."),
    "no-three": Message("No three mines lie side by side in a line, not even diagonally."),
    "given-mines": Message("A flat flag is a mine that you are given."),
    "counting-mines": Message("Some mines, once flagged, count the mines within two steps."),
    "groups": Message(
        "Choose some squares, and set how many mines they hold. Press Group to finish."
    ),
    "quiet": Message("A dot is a safe square that shows no number."),
}
