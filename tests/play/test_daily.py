"""What a daily result says must be so."""

from datetime import date

import pytest

from game.engine.rules import Rules
from game.engine.squares import each, first
from game.formats.contents import Snapshot
from game.formats.own.sharing import field_link
from game.logic.prove.hints import hints_through
from game.modes.challenge import NotOpen
from game.modes.daily.fields import daily_field
from game.modes.daily.medals import par_s
from game.play.statistics.collecting import within_reach
from game.text.modes import daily as words

from ..progress.helpers import restore_backup, write_backup
from .tabs import Tab


def copied(tab):
    return tab.game.challenge.result_lines(tab.session, tab.player)


def on(day, tab):
    tab.world.day = day
    return tab


def test_a_clean_result_is_a_few_lines_with_the_streak_which_stays_on_show():
    tab = Tab().begin("daily")
    tab.win(65_499)
    assert copied(tab) == [
        "Surefoot daily 2027-01-04: Monday Plot",
        "Cleared in 1:05.4, clean",
        "Streak: 1 day",
    ]
    tab.show(tab.game.refresh("Copied."))
    assert "Your streak is 1 day. Copied." in tab.says


def study(tab):
    tab.game.saves.note_study(Snapshot(tab.attempt.position()))


@pytest.mark.parametrize("spoil", [Tab.lose, lambda tab: tab.do("hint"), study])
def test_once_the_mines_were_shown_or_help_was_taken_no_later_try_is_clean(spoil):
    tab = Tab().begin("daily")
    spoil(tab)
    tab = tab.reloaded()
    tab.do("new-field")
    assert words.OPEN_SPOILT() in tab.says
    assert "assisted" in tab.begin().win(9_000)
    tab.begin().win(5_000)
    assert copied(tab)[1:4] == ["Cleared in 0:09.0, assisted", "Try 2", "Streak: 1 day"]


def test_a_field_studied_before_its_first_move_is_not_clean():
    tab = Tab("daily")
    tab.game.saves.note_study(tab.game.snapshot)
    assert "assisted" in tab.begin().win()


@pytest.mark.parametrize("end", [Tab.lose, Tab.win])
@pytest.mark.parametrize(
    ("seen", "played", "is_clean"),
    [
        ("2027-01-04", "2027-01-04", False),
        ("2027-01-05", "2027-01-05", False),
        ("2026-12-28", "2027-01-04", True),
    ],
    ids=["today's", "tomorrow's", "last week's"],
)
def test_a_days_mines_seen_through_a_link_spoil_that_day(end, seen, played, is_clean):
    tab = Tab().begin(field_link(daily_field(date.fromisoformat(seen))))
    end(tab)
    on(played, tab).begin("daily").win()
    assert tab.progress.daily.result(played).assisted != is_clean


def test_a_try_in_another_tab_is_not_clean_either():
    one = Tab("daily")
    other = one.another("daily").begin()
    one.begin().lose()
    assert "assisted" in other.win()
    assert one.progress.daily.result("2027-01-04").assisted


def test_a_restart_that_showed_nothing_is_clean_and_says_which_try_it_was():
    tab = Tab().begin("daily")
    tab.begin().win(9_000)
    assert copied(tab)[1:3] == ["Cleared in 0:09.0, clean", "Try 2"]


def test_a_result_that_stands_is_not_spoilt_by_a_later_loss():
    tab = Tab().begin("daily")
    tab.win(9_000)
    tab.begin().lose()
    tab.do("new-field")
    assert copied(tab)[1:] == ["Cleared in 0:09.0, clean", "Streak: 1 day"]


def test_a_late_result_says_so_and_an_old_one_claims_no_streak():
    tab = Tab().begin("daily")
    tab.win()
    tab.begin("daily/2027-01-02").win()
    assert copied(tab)[2:] == [words.RESULT_LATE()]
    on("2027-01-09", tab).begin("daily").win()
    tab.go("daily/2027-01-04")
    assert copied(tab)[2:] == []


def test_yesterdays_field_is_kept_and_finishing_it_keeps_the_streak():
    tab = Tab().begin("daily")
    tab.win()
    on("2027-01-05", tab).begin("daily")
    tab = on("2027-01-06", tab).reloaded()
    assert words.FINISH_THIS() in tab.says
    tab.go("daily")
    assert words.FINISH_YESTERDAYS() in tab.says
    assert words.FINISH_YESTERDAYS() in tab.begin().win()
    tab.go("daily/2027-01-05")
    tab.do("resume")
    assert "Your streak is 3 days." in tab.win()
    tab.go("daily")
    assert "esterday" not in tab.says


def test_racing_through_after_a_new_field_is_assisted():
    tab = Tab().begin("daily")
    tab.tap(tab.a_safe_square)
    tab.begin().win(2500)
    assert tab.progress.daily.result("2027-01-04").assisted


@pytest.mark.parametrize(("ended_on", "in_streak"), [("2027-01-05", True), ("2027-01-06", False)])
def test_a_begun_field_keeps_the_streak_only_until_the_end_of_the_next_day(ended_on, in_streak):
    tab = Tab().begin("daily")
    on(ended_on, tab).win()
    assert tab.progress.daily.result("2027-01-04").in_streak == in_streak


def test_a_dates_par_never_changes():
    assert [par_s(f"2027-01-{day:02}") for day in range(4, 11)] == [40, 30, 60, 50, 70, 195, 55]


@pytest.mark.parametrize(
    ("time_ms", "medal"),
    [(40_999, "gold"), (41_000, "silver"), (80_999, "silver"), (81_000, "bronze")],
)
def test_the_first_clean_time_earns_the_medal(time_ms, medal):
    tab = Tab().begin("daily")
    assert medal.title() in tab.win(time_ms)
    tab.begin().win(1000)
    assert tab.reloaded().game.speech.card.emblem == f"medal-{medal}"


def test_the_picture_has_the_plot_and_the_week_and_rests_on_no_mine():
    tab = Tab().begin("daily")
    tab.do("hint"), tab.win()
    on("2027-01-06", tab).begin("daily").win(100_000)
    on("2027-01-10", tab).begin("daily").win(9_000)
    assert tab.game.challenge.picture_lines() == [
        *("⬜🟨⬜🟨⬜", "🟨🟨🟨🟨🟨", "🟨🟨🟨🟨🟨", "⬜🟨🟨🟨⬜", "⬜⬜🟨⬜⬜"),
        "✅⬜🥈⬜⬜⬜🥇",
    ]


@pytest.mark.parametrize("link", ["daily/0001-01-01", "daily/9999-12-31"])
def test_the_calendars_ends_have_a_week(link):
    tab = on("9999-12-31", Tab())
    tab.go(link)
    assert len(tab.game.challenge.week()) == (7 if "0001" in link else 5)


def test_what_is_within_reach_is_todays_field_and_then_the_nearest_prize():
    tab = on("2027-01-25", Tab())
    assert within_reach(tab.player) == ("Clear today’s field to start a streak.", "daily")
    tab.begin("daily").win()
    assert within_reach(tab.player)[1] == "daily/puzzle"
    for day in range(7, 25):
        tab.begin(f"daily/2027-01-{day:02}").win()
    sentence, link = within_reach(tab.player)
    assert (sentence[:17], link) == ("1 more day earns ", "daily/2027-01-06")


def solve(tab):
    while tab.status != "won":
        tab.do("hint")
        if "do-it" in tab.game.commands:
            tab.do("do-it")


def test_the_daily_puzzle_has_results_and_a_streak_of_its_own():
    tab = Tab("daily/puzzle")
    assert (tab.game.challenge.link, tab.game.challenge.is_timed) == (
        "daily/2027-01-04/puzzle",
        False,
    )
    solve(tab)
    on("2027-01-05", tab).go("daily/puzzle")
    for hint, _ in hints_through(tab.attempt.field):
        for square in each(hint.safe & ~tab.attempt.state.opened):
            tab.tap(square)
    assert "Your streak is 2 days." in tab.says
    assert copied(tab)[1:] == ["Perfect", "Streak: 2 days"]
    assert tab.game.challenge.picture_lines() == ["✅⭐⬜⬜⬜⬜⬜"]
    restore_backup((there := Tab()).progress, write_backup(tab.progress))
    assert (len(there.progress.daily_puzzle.results()), there.progress.daily.results()) == (2, {})
    with pytest.raises(NotOpen):
        tab.go("daily/2027-01-06/puzzle")


def test_an_unfinished_puzzle_with_rules_travels_in_a_backup():
    tab = on("2027-01-06", Tab())
    tab.go("daily/puzzle")
    hint, _ = next(iter(hints_through(tab.attempt.field)))
    tab.tap(first(hint.safe)) if hint.safe else tab.flag(first(hint.mined))
    restore_backup((there := Tab(world=tab.world)).progress, write_backup(tab.progress))
    there.go("daily/puzzle")
    assert there.attempt.field.rules == tab.attempt.field.rules != Rules()
    assert there.attempt.moves == tab.attempt.moves != []
