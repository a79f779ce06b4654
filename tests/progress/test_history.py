import random

import pytest

from game.engine.moves import Act, Move
from game.logic.deal.kinds import Kind
from game.progress.backup import restore_backup, write_backup
from game.progress.history import history, kept_replays
from game.progress.history.scores import FLAGGED, LOST, WON, Score, packed
from game.progress.history.tops import Measure
from game.progress.moment import Moment

from .helpers import BEGINNER, CUSTOM, DAY, Tab, click, lost, size_of, won


def names(records):
    return [(record.measure, record.flags) for record in records]


def test_a_game_keeps_its_figures_and_its_local_time():
    tab = Tab()
    play = tab.begin()._replace(attempt=won(40_000, flagged=True))
    tab.history.enter(play, Moment(1_800_000_000_000, -570))
    (score,) = tab.reloaded().history.scores()
    assert (score.id, score.category, score.result) == (play.game_id, BEGINNER, "won")
    assert str(score.local_time) == "2027-01-14 22:30:00"
    assert (score.time_ms, score.bbbv, score.left, score.right, score.chord) == (40_000, 4, 4, 1, 0)
    assert (score.bbbv_per_s, score.efficiency, score.flagged) == (0.1, 0.8, True)


def test_only_a_better_result_is_a_record_and_it_knows_the_former():
    tab = Tab()
    assert len(tab.win(40_000)) == 4
    assert tab.win(40_000) == tab.win(41_000) == []
    assert names(tab.win(30_000, flagged=True)) == [("time", None), ("speed", None)]
    (record,) = tab.win(35_000)
    assert (record.measure, record.flags, record.former.time_ms) == ("time", False, 40_000)


def test_a_loss_and_an_assisted_win_are_in_no_top_ten():
    tab = Tab()
    tab.win(40_000)
    assert tab.win(1000, hinted=True) == []
    assert tab.counts() == (2, 2, 1, 1)
    tab.lose()
    assert (tab.top_times(), tab.counts()) == ([40_000], (3, 2, 0, 1))


def test_a_loss_taken_back_counts_once_and_still_ends_the_streak():
    tab = Tab()
    tab.win(), tab.win()
    tab.end(play := tab.begin(), attempt := lost())
    attempt.play(Move(Act.REWIND, None, 1000))
    tab.shelf.save(play._replace(attempt=attempt))
    assert tab.counts() == (3, 2, 0, 2)
    for y in range(3):
        attempt.play(click(Act.OPEN, 4, y, 2000))
    assert tab.end(play, attempt) == []
    assert tab.counts() == (3, 3, 0, 2)
    assert [kept.won for kept in tab.kept_replays.all()] == [True] * 3


def test_two_tabs_add_to_each_others_results_and_count_one_game_once():
    other = (one := Tab()).reloaded()
    one.win(), other.win(), one.win()
    play = other.begin()
    assert (bool(one.end(play, won(1000))), other.end(play, won(1000))) == (True, [])
    assert one.counts() == other.counts() == (4, 4, 4, 4)


def test_each_size_and_kind_has_a_table_of_its_own():
    tab, hard = Tab(), BEGINNER._replace(kind=Kind.HARD)
    tab.lose(CUSTOM), tab.win(category=hard), tab.win()
    assert tab.reloaded().history.categories() == [BEGINNER, hard, CUSTOM]
    assert (tab.counts(hard), tab.counts(CUSTOM)) == ((1, 1, 1, 1), (1, 0, 0, 0))


def test_games_stay_in_order_when_the_clock_goes_back_an_hour():
    tab = Tab()
    for minute, attempt in ((90, won()), (30, lost())):
        tab.history.enter(tab.begin()._replace(attempt=attempt), Moment(minute * 60_000))
    assert [score.result for score in tab.history.scores()] == ["won", "lost"]
    assert [kept.won for kept in tab.kept_replays.latest()] == [False, True]


def test_replays_stay_for_top_tens_latest_wins_latest_losses_pins_and_campaign_bests():
    tab = Tab()
    tab.end(tab.begin("campaign/1"), won(5000))
    tab.end(pinned := tab.begin(), lost())
    assert tab.kept_replays.pin(pinned.game_id, True)
    for second in range(1, 36):
        tab.win(second * 1000)
    for _ in range(25):
        tab.lose()
    kept = tab.reloaded().kept_replays.all()
    seconds = sorted(it.time_ms // 1000 for it in kept if it.won and it.link == BEGINNER.link)
    assert seconds == [*range(1, 11), *range(16, 36)]
    assert sum(not kept.won for kept in kept) == kept_replays.LATEST + 1
    assert tab.kept_replays.attempt(pinned.game_id).moves == lost().moves
    tab.reset_statistics()
    assert tab.kept_replays.all() == [tab.kept_replays.best_of("campaign/1")]
    assert (tab.reloaded().history.categories(), tab.top_times()) == ([], [])


def test_a_pin_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(kept_replays, "MOST_PINS", 2)
    tab = Tab()
    tab.lose(), tab.lose(), tab.lose()
    assert [tab.kept_replays.pin(it, True) for it in tab.kept_replays.ids()] == [True, True, False]


@pytest.mark.parametrize("seed", range(3))
def test_folding_changes_no_figure_and_no_backup_counts_a_game_twice(seed, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SCORES", 4)
    monkeypatch.setattr(history, "KEPT_SCORES", 10)
    chance, tab, backups, outcomes = random.Random(seed), Tab(), [], ""
    tab.win(500), tab.win(category=CUSTOM), tab.win(category=CUSTOM)
    for _ in range(40):
        outcomes += chance.choice("wwwl")
        tab.win(chance.randint(1, 9) * 1000) if outcomes[-1] == "w" else tab.lose()
        backups.append(write_backup(tab))
    runs = [len(run) for run in f"w{outcomes}".split("l")]
    elsewhere = Tab()
    for backup in chance.sample(backups, len(backups)):
        restore_backup(elsewhere, backup)
    for device in (tab, elsewhere):
        assert device.counts() == (41, sum(runs), runs[-1], max(runs))
        assert device.counts(CUSTOM) == (2, 2, 2, 2)
        assert 10 <= len(device.history.scores()) < 18
        assert device.top_times()[0] == 500


def test_twenty_thousand_games_take_a_megabyte_and_one_more_writes_little():
    tab, size = Tab(), history.PAGE_SCORES
    scores = [
        Score(
            n, n.to_bytes(6), BEGINNER.code, 0, WON | FLAGGED if n % 2 else LOST, 9000, 20, 20, 25
        )
        for n in range(history.KEPT_SCORES + 2 * size)
    ]
    for start in range(0, len(scores), size):
        tab.history.page(tab.new_game_id()).replace(packed(scores[start : start + size]))
    tab.history.rank(scores)
    tab.lose()
    assert size_of(tab.storage.texts) < 1_000_000
    assert history.KEPT_SCORES <= len(tab.history.scores()) < len(scores)
    assert tab.counts()[0] == len(scores) + 1
    assert len(tab.history.top(BEGINNER, Measure.SPEED)) == 10

    tab, before = tab.reloaded(), dict(tab.storage.texts)
    tab.storage.calls.clear()
    tab.win()
    assert sum(key.startswith("surefoot:games:") for _, key in set(tab.storage.calls) if key) == 2
    assert size_of(dict(tab.storage.texts.items() - before.items())) < 2000
    assert tab.history.scores()[-1].date == DAY
