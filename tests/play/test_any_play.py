"""Anything that a player can do, in any order: the game, its save and its records must agree."""

import os
from contextlib import suppress

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.engine.attempt import Attempt
from game.engine.moves import ASSISTS
from game.engine.squares import each
from game.logic.work import finish
from game.modes.challenge import NotOpen
from game.play.gesture import Intent
from game.play.unfinished import listing

from ..progress.helpers import Killed, restore_backup, size_of, write_backup
from ..progress.vanishing import Watch
from .tabs import FUSED, LINKED, Tab

SMALL = "classic/6x6/6"
LINKS = [SMALL, SMALL, "classic", "luck/5x5/6", "campaign/1", "campaign/2", FUSED, "daily", LINKED]
LINKS += ["puzzle/1/2", "daily/2027-01-03", "daily/puzzle", "classic/6x6/5/hexagons-wrap"]
picks = st.integers(0, 999)


class AnyPlay(RuleBasedStateMachine):
    @initialize(link=st.sampled_from(LINKS[:5]), seed=picks)
    def arrive(self, link, seed):
        self.tab = Tab(link)
        self.tab.world.dice.seed(seed)
        self.other = self.tab.another(link)
        self.storage = self.tab.progress.storage
        self.storage_ever_failed = False
        self.keys, self.keys_of_other = set(), set()  # of the challenges that each tab has shown
        self.backups = []
        self.watch = Watch()
        self.games = {}  # by id: the link, and how it was last seen by a tab that had caught up

    @rule(link=st.sampled_from(LINKS))
    def follow_a_link(self, link):
        with suppress(NotOpen):
            self.tab.go(link)

    @rule(pick=picks, intent=st.sampled_from(Intent))
    def press_anywhere(self, pick, intent):
        self.tab.tap(_one_of(self.tab.attempt.field.shape.squares, pick), intent)

    @rule(pick=picks, count=st.sampled_from([1, 1, 3, 99]))
    def play_well(self, pick, count):
        tab = self.tab
        if tab.status == "paused":
            tab.do("resume")
        for _ in range(count):
            field, (opened, flags, _, _) = tab.attempt.field, tab.attempt.state
            if tab.status == "ready" and field.start is not None:
                tab.tap(field.start)
            elif tab.game.takes_gestures and (safe := field.safe & ~opened & ~flags):
                tab.tap(_one_of(safe, pick))

    @rule(pick=picks)
    def give_a_command(self, pick):
        commands = sorted(self.tab.game.commands)
        self.tab.do(commands[pick % len(commands)])

    @rule(name=st.sampled_from(["hint", "do-it", "rewind", "new-field", "bring-back", "resume"]))
    def press_a_shortcut(self, name):
        self.tab.show(self.tab.game.do(name))

    @rule(ms=st.sampled_from([1_000, 200_000]))
    def wait(self, ms):
        self.tab.wait(ms)

    @rule(day=st.sampled_from(["2027-01-05", "2027-01-05", "2027-01-02", "2028-01-04"]))
    def change_the_date(self, day):
        self.tab.world.day = day

    @rule(pick=picks, to_bin=st.booleans())
    def use_the_unfinished_list(self, pick, to_bin):
        if listed := finish(listing(self.tab.game)):
            waiting = listed[pick % len(listed)]
            self.tab.show(
                waiting.put_in_bin() if to_bin and not waiting.binned else waiting.take_up()
            )

    @rule(writes=st.integers(0, 8), pick=picks, deed=st.integers(0, 2))
    def stop_the_page_midway(self, writes, pick, deed):
        self.storage.writes_left = writes
        try:
            if deed == 0:
                self.play_well(pick, 99)
            elif deed == 1:
                self.press_a_shortcut("new-field")
            else:
                self.back_up_and_restore(pick)
        except Killed:
            self.tab, self.storage_ever_failed = self.tab.another(SMALL), True
        self.storage.writes_left = None

    @rule(spare=st.sampled_from([0, 40, 300, None, None, None]))
    def fill_storage(self, spare):
        self.storage.room = None if spare is None else size_of(self.storage.texts) + spare
        self.storage_ever_failed |= spare is not None

    @rule()
    def reload(self):
        before = self.tab.session
        with suppress(NotOpen):  # a field opened by a win that could not be stored
            self.tab = self.tab.reloaded()
        if self._should_be_saved(before):
            after = self.tab.session
            assert (after.game_id, after.attempt.moves) == (before.game_id, before.attempt.moves)
            assert after.clock_ms == before.clock_ms
            assert after.paused == after.challenge.is_timed

    @rule(hears=st.booleans())
    def change_tabs(self, hears):
        """A tab that was asleep may not hear of the other's moves before it makes its own."""
        self.tab.show(self.tab.game.pause())
        self.tab, self.other = self.other, self.tab
        self.keys, self.keys_of_other = self.keys_of_other, self.keys
        if hears:
            self.tab.show(self.tab.game.follow_other_tab())

    @rule(pick=picks)
    def back_up_and_restore(self, pick):
        tab = self.tab
        self.backups.append(write_backup(tab.progress))
        restore_backup(tab.progress, self.backups[pick % len(self.backups)])
        tab.show(tab.game.look_for_unfinished())

    @rule(refused=st.sampled_from([{"set"}, {"get", "set", "remove", "keys"}]), pick=picks)
    def break_storage(self, refused, pick):
        if pick % 3 == 0:
            self.storage.refused, self.storage_ever_failed = refused, True

    @precondition(lambda self: self.storage.refused)
    @rule()
    def mend_storage(self):
        self.storage.refused = set()

    @invariant()
    def the_board_is_what_its_moves_make(self):
        attempt, game = self.tab.attempt, self.tab.game
        replayed = Attempt(attempt.field, attempt.moves)
        assert (replayed.state, replayed.status) == (attempt.state, attempt.status)
        assert attempt.assisted == any(move.act in ASSISTS for move in attempt.moves)
        assert attempt.over or not game.picture.mines | game.picture.wrong_flags
        assert self.tab.session.clock_ms >= attempt.time_ms
        assert game.is_settled
        assert not game.busy

    @invariant()
    def the_commands_suit_the_game(self):
        status, commands = self.tab.status, self.tab.game.commands
        assert ("pause" in commands) == (status == "playing" and self.tab.game.challenge.is_timed)
        assert ("resume" in commands) == (status == "paused")
        assert ("hint" in commands) == (status in ("ready", "playing"))
        assert ("rewind" in commands) == self.tab.attempt.can_rewind

    @invariant()
    def the_save_and_the_records_agree(self):
        self.keys.add(self.tab.game.challenge.key)
        self._check_the_save()
        self._check_the_records()
        self.watch.check(self.storage.texts)

    def _check_the_save(self):
        """It holds the game that was last moved."""
        session = self.tab.session
        _, _, moves_before = self.games.get(session.game_id, (None, None, 0))
        if len(session.attempt.moves) > moves_before:
            link = session.challenge.link if session.counts and session.begun_on else None
            self.games[session.game_id] = link, self.tab.status, len(session.attempt.moves)
            if session.begun_on and not self.storage_ever_failed:
                shelf = self.tab.another().progress.shelf
                assert (
                    shelf.load(shelf.find(session.game_id)).attempt.moves == session.attempt.moves
                )

    def _check_the_records(self):
        """They count every game once."""
        if self.storage_ever_failed:
            return
        onlooker = self.tab.another(SMALL)
        undone = self.watch.undone(self.storage.texts)
        ends = [it[1] for id_, it in self.games.items() if it[0] == SMALL and id_ not in undone]
        played, won, streak, longest = onlooker.counts()
        assert (played, won) == (len(ends), ends.count("won"))
        assert streak <= longest <= won
        is_cleared = ("campaign/1", "won") in {game[:2] for game in self.games.values()}
        assert onlooker.progress.campaign.result(1).cleared == is_cleared

    def _should_be_saved(self, session):
        """Unless the other tab may have moved this game, or put another in its place."""
        is_rivalled = session.challenge.key in self.keys_of_other
        return session.in_progress and not (is_rivalled or self.storage_ever_failed)


def _one_of(squares, pick):
    listed = list(each(squares))
    return listed[pick % len(listed)]


TestAnyPlay = AnyPlay.TestCase
TestAnyPlay.settings = settings(
    max_examples=int(os.environ.get("SUREFOOT_EXAMPLES", "60")),
    stateful_step_count=40,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],  # shrinking a long game takes minutes
    suppress_health_check=list(HealthCheck),
)
