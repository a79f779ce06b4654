"""The real game with no browser: a tab that paints at once, in a world that moves when told."""

import random

from game.engine.squares import first
from game.formats.own.links import read_link
from game.logic.work import finish
from game.modes.classic import starting_category
from game.modes.player import Player
from game.modes.registry import challenge_for
from game.play.game import Game
from game.play.gesture import Gesture, Intent

from ..progress import helpers

CLASSIC = "classic/beginner"
LINKED = "field/S..*./...*./...*./...*./...*."
FUSED = "campaign/13"


class World:
    def __init__(self):
        self.ms = 5_000.0
        self.day = helpers.DAY
        self.dice = random.Random(0)

    def now_ms(self):
        return self.ms

    def today(self):
        return self.day

    def moment(self):
        return helpers.noon_of(self.day, int(self.ms))

    def zone(self):
        return 0

    def random_bytes(self, count):
        return self.dice.randbytes(count)


class Tab:
    def __init__(self, link=None, storage=None, world=None, seed=None):
        self.world = world or World()
        self.progress = helpers.Tab(storage, seed, self.world)
        self.player = Player(self.progress, self.world)
        self.game = Game(self.player)
        if link:
            self.go(link)

    @property
    def session(self):
        return self.game.session

    @property
    def attempt(self):
        return self.game.session.attempt

    @property
    def status(self):
        return self.game.session.status

    @property
    def says(self):
        return self.game.speech.text

    @property
    def a_mine(self):
        return first(self.attempt.field.mines & ~self.attempt.state.flags)

    @property
    def a_safe_square(self):
        opened, flags, _, _ = self.attempt.state
        return first(self.attempt.field.safe & ~opened & ~flags)

    def another(self, link=None, returning=False):
        """The same browser, in a second tab."""
        tab = Tab(None, self.progress.storage, self.world)
        if link:
            tab.go(link, returning)
        return tab

    def copied(self, link=None):
        """Another browser, with a copy of this one's storage."""
        return Tab(link, helpers.FakeStorage(self.progress.storage.texts), self.world)

    def reloaded(self):
        self.game.leave()
        return self.another(self.game.challenge.link, returning=True)

    def show(self, outcome):
        """What the page does with an outcome: its work, the paint, and then the settling."""
        while outcome.work:
            outcome = finish(outcome.work)
        self.game.settle()
        return outcome

    def go(self, link, returning=False):
        challenge = challenge_for(read_link(link), link, self.player, self.session.saved())
        finish(challenge.looking_ahead())
        return self.show(self.game.take_up(challenge, returning))

    def do(self, command):
        assert command in self.game.commands
        return self.show(self.game.do(command))

    def tap(self, square, intent=Intent.TAP):
        return self.show(self.game.press(Gesture(intent, square)))

    def flag(self, square):
        return self.tap(square, Intent.MARK)

    def wait(self, ms):
        self.world.ms += ms
        return self.show(self.game.tick())

    def begin(self, link=None):
        """Opens the start of a new field. Classic's is dealt alike every time."""
        if link:
            self.go(link)
        if self.status != "ready":
            self.do("new-field")
        self.world.dice.seed(1)
        start = self.attempt.field.start
        self.tap(self.attempt.field.shape.at(2, 2) if start is None else start)
        assert self.status == "playing"
        return self

    def win(self, after_ms=10_000):
        self.world.ms += after_ms
        while self.status == "playing":
            self.tap(self.a_safe_square)
        assert self.status == "won"
        return self.says

    def lose(self, after_ms=1_000):
        self.world.ms += after_ms
        self.tap(self.a_mine)
        assert self.status == "lost"
        return self.says

    def counts(self):
        """Played, won, current streak and longest streak, of the Classic field on the board."""
        return self.progress.counts(starting_category(self.game.challenge))
