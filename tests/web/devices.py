"""What each device sends, written as short scripts, and a page for them to be played on.

A script's steps are parted by commas:

    down B PLACE    move B PLACE    up PLACE    pointer events, with the buttons B then held
    click PLACE     bare-click PLACE            a pointer's click, and one that no pointer made
    second PLACE    cancel                      another finger lands; the browser scrolls
    turn PLACE THING                            the page shows something else there
    123                                         so many milliseconds pass
"""

from game.web.board.contacts import Cell, Contact
from game.web.input.guard import Guard
from game.web.input.recogniser import Recogniser

HOLD_MS = 450
BUTTONS = {"-": 0, "L": 1, "R": 2, "LR": 3, "M": 4, "eraser": 32}
# Each place's distance from the left, and what lies there at first.
PLACES = {
    "rim": (80, None),
    "a": (100, Cell(0, 0)),
    "a+4": (104, Cell(0, 0)),
    "b": (120, Cell(1, 0)),
    "c": (200, Cell(5, 0)),
    "hint": (220, "Hint"),
    "pause": (240, "Pause"),
    "resume": (300, "Resume"),
    "resume+6": (306, "Resume"),
    "resume+20": (320, "Resume"),
    "p": (500, Cell(0, 0, is_canvas=True)),
    "q": (520, Cell(1, 0, is_canvas=True)),
}
THINGS = {"square": Cell(9, 9), "canvas": Cell(9, 9, is_canvas=True)}
NAMES = {thing: name for name, (_, thing) in reversed(PLACES.items())}
NAMES |= {thing: name for name, thing in THINGS.items()}
# The `pointerType` of each, and whether it goes down with no size.
DEVICES = {
    "mouse": ("mouse", False),
    "android": ("touch", False),
    "iphone": ("touch", False),
    "pencil": ("pen", True),
    "pen": ("pen", False),
    "tablet": ("touch", True),
    "reader": ("touch", True),
}


class Page:
    def __init__(self, hold_ms=HOLD_MS, is_begun=True):
        self.things = dict(PLACES.values())
        self.guard = Guard(lambda contact: self.things[contact.x])
        self.recogniser = Recogniser(self.guard)
        self.hold_ms, self.is_begun = hold_ms, is_begun
        self.time_ms, self.hold_at_ms = 10_000, None
        self.done = []

    def play(self, device, script):
        """All that has been done so far, as words."""
        for step in script.split(","):
            if deed := self._step(device, *step.split()):
                self.done.append(f"{deed.kind} {NAMES[deed.cell]}")
        return ", ".join(self.done)

    def _step(self, device, verb, *words):
        recogniser = self.recogniser
        if verb.lstrip("-").isdigit():
            self.time_ms += int(verb)
            is_due = self.hold_at_ms is not None and self.hold_at_ms <= self.time_ms
            return recogniser.hold() if is_due else None
        if verb == "cancel":
            return recogniser.cancel()
        if verb in ("swiped", "scrolled"):
            return getattr(recogniser, verb)(self.time_ms)
        if verb == "turn":
            was = self.things[PLACES[words[0]][0]]
            spots = [x for x, thing in self.things.items() if thing == was]
            self.things |= dict.fromkeys(spots, THINGS.get(words[1], words[1]))
            return self.guard.note_board_shown(self.time_ms) if words[1] == "square" else None
        x, (kind, is_sizeless) = PLACES[words[-1]][0], DEVICES[device]
        buttons = BUTTONS[words[0]] if len(words) == 2 else 0
        contact = Contact(kind, buttons, x, 0, self.time_ms, self.things[x], verb != "second")
        if verb in ("down", "second"):
            self.hold_at_ms = self.time_ms + self.hold_ms
            is_at_stake = self.is_begun and bool(contact.cell) and not contact.cell.is_canvas
            contact = contact._replace(is_sizeless=is_sizeless)
            return recogniser.down(contact, self.hold_ms, is_at_stake)
        if verb in ("move", "up"):
            return getattr(recogniser, verb)(contact)
        deed = recogniser.click(contact.cell, self.time_ms, is_counted=verb == "click")
        if isinstance(contact.on, str) and not recogniser.is_barred:
            self.done.append(contact.on)
        return deed


def tap(place, ms=60):
    return f"down L {place}, {ms}, up {place}, click {place}"
