from game.engine.metrics import figures
from game.engine.moves import Act
from game.formats.contents import replay_of
from game.formats.own.sharing import race_link
from game.logic.work import finish
from game.modes.challenge import Rival
from game.play.pace import Pace, Pacer
from game.text.board.play import TIME_BEATEN
from tests.engine.games import played
from tests.play.tabs import CLASSIC, Tab
from tests.progress.helpers import BEGINNER

OPEN = Act.OPEN
FIELD = ".*.*.*."  # four lone numbers


def test_a_pacer_is_as_far_as_its_game_was_and_gives_the_lead_at_each_share():
    game = played(FIELD, (OPEN, 0, 0), (OPEN, 0, 0), (OPEN, 2, 0), (OPEN, 4, 0))
    pacer = Pacer(Rival("Ann", game))
    assert [pacer.share_at(ms) for ms in (0, 1999, 2000, 9000)] == [0.25, 0.25, 0.5, 0.75]
    assert pacer.lead_ms(0.5, 1500) == 500
    assert pacer.lead_ms(0.6, 3400) == -400
    assert pacer.lead_ms(1, 100) is None


def test_a_loss_was_heading_for_the_time_of_a_win_at_its_speed():
    lost = played(FIELD, (OPEN, 0, 0), (OPEN, 2, 0), (OPEN, 3, 0))
    assert figures(lost).heading_for_ms == 4000
    assert figures(played(FIELD, (OPEN, 0, 0), (OPEN, 1, 0))).heading_for_ms is None


def test_the_panel_follows_the_best_game_and_this_sitting():
    tab = Tab().begin(CLASSIC)
    pace = Pace(tab.player)
    assert pace.read(tab.session)[2:] == (None, 0, None, [], 0, 0)
    tab.win(after_ms=10_000)
    pace.read(tab.session)
    pace.read(tab.begin().session)
    tab.begin().wait(4000)
    tab.tap(tab.a_safe_square)
    reading = pace.read(tab.session)
    assert (reading.clicks, reading.rival, reading.lead_ms) == (2, "Best game", 6000)
    assert reading.share == tab.attempt.state.opened.bit_count() / 71
    assert [game.status for game in reading.sitting] == ["won", "playing"]


def test_the_panel_reads_alike_whatever_lies_under_the_covered_squares():
    readings = []
    for rows in ("S.*....*", "S.*.*..."):
        tab = Tab().begin(f"field/{rows}/{rows.replace('S', '.')}")
        readings.append(Pace(tab.player).read(tab.session))
    assert readings[0] == readings[1]


def test_a_race_has_the_rivals_mines_start_and_progress_and_outlasts_a_reload():
    rival = played(FIELD, (OPEN, 2, 0), (OPEN, 0, 0), (OPEN, 4, 0), (OPEN, 6, 0))
    tab = Tab(race_link(replay_of(rival)._replace(player="Ann")))
    assert tab.game.challenge.title == "Race: Ann"
    assert tab.attempt.field.mines == rival.field.mines
    assert tab.session.marked_start == rival.moves[0].square
    tab.begin().wait(1500)
    tab = tab.reloaded()
    assert Pace(tab.player).read(tab.session)[1:5] == (0.25, "Ann", 0.5, -1500)
    tab.do("resume")
    assert TIME_BEATEN(time="3.0 s") in tab.win(after_ms=1000)
    assert not tab.progress.history.scores()


def test_a_finished_game_is_timed_once_in_the_background():
    tab = Tab().begin(CLASSIC)
    tab.win()
    assert not tab.progress.reasoning.showings("one-number")
    finish(tab.game.drills.rest_of_it())
    finish(tab.reloaded().game.drills.rest_of_it())
    assert len(tab.progress.reasoning.showings("one-number")) == 1


def test_this_sitting_agrees_with_statistics_about_help_and_games_under_way():
    tab = Tab().begin(CLASSIC)
    pace = Pace(tab.player)
    tab.do("hint"), tab.win()
    pace.read(tab.session)
    reading = pace.read(tab.begin().session)
    summary = tab.progress.history.summary(BEGINNER)
    assert (reading.won, reading.played, summary.win_rate) == (1, 1, 1)
