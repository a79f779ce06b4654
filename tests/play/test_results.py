from game.formats.own.links import read_link
from game.formats.own.sharing import field_link
from game.modes.classic import latest_category
from game.text.board import play as say
from game.text.board import records

from .tabs import CLASSIC, LINKED, Tab


def test_only_a_better_clean_win_is_a_record_and_a_quick_loss_is_none():
    tab = Tab(CLASSIC)
    assert records.FIRST_WIN() in tab.begin().win(40_000)
    assert tab.game.speech.tone == "record"
    assert "record" not in tab.begin().lose(1_000) + tab.begin().win(50_000)
    tab.begin().do("hint")
    assert "record" not in tab.win(2_000)
    assert tab.counts() == (4, 3, 1, 1) and tab.game.speech.tone == "won"
    assert "It beats 40.0 s by 0.2 s." in tab.begin().win(39_750)
    assert "It beats 39.7 s by <0.1 s." in tab.begin().win(39_749)


def test_a_result_is_a_card_with_the_time_and_a_way_on():
    tab = Tab(CLASSIC)
    tab.begin().win(41_399)
    speech = tab.game.speech
    assert (speech.headline, speech.card.figure) == ("Cleared in 41.3 s.", "41.3 s")
    tab.do("deal-next")
    assert (tab.status, tab.game.speech.card) == ("ready", None)
    assert "3BV" not in tab.begin().lose()
    assert tab.game.speech.card and {"rewind", "new-field"} <= set(tab.game.speech.offers)


def test_a_step_up_is_offered_after_three_clean_wins_until_it_is_taken():
    tab = Tab("classic/beginner")

    def is_offered(link="classic/beginner"):
        tab.begin(link).win()
        return "step-up" in tab.game.speech.offers

    assert [is_offered() for _ in range(3)] == [False, False, True]
    assert tab.game.speech.card.step_up == "Try Intermediate"
    assert tab.game.challenge.next_link == "classic/intermediate"
    assert [is_offered("classic/intermediate"), is_offered()] == [False, False]


def test_a_win_by_the_first_click_is_a_win_with_no_record_and_no_speed():
    tab = Tab("luck/5x5/16")
    tab.tap(tab.attempt.field.shape.at(2, 2))
    assert (tab.status, tab.counts()) == ("won", (1, 1, 1, 1))
    assert "record" not in tab.says
    assert "3BV/s" not in tab.says
    assert tab.progress.top_times(tab.game.challenge.category) == []


def test_a_game_that_outlives_a_reset_counts_when_it_ends():
    tab = Tab(CLASSIC)
    tab.begin().win()
    tab.begin().progress.reset_statistics()
    tab.lose()
    assert (tab.counts(), len(tab.progress.history.scores())) == ((1, 0, 0, 0), 1)


def test_a_win_without_flags_has_a_record_of_its_own():
    tab = Tab().begin(CLASSIC)
    tab.flag(tab.a_mine)
    tab.win(10_000)
    assert records.NO_FLAGS() in tab.begin().win(20_000)


def test_a_game_counts_once_however_often_it_ends():
    tab = Tab().begin(CLASSIC)
    for _ in range(2):
        tab.lose()
        tab.do("rewind")
    tab.win()
    assert tab.reloaded().counts() == (1, 1, 0, 0)


def test_the_star_that_pays_for_a_theme_says_so_once():
    tab = Tab()
    tab.player.change_settings(coach=False)
    said = [tab.begin(f"campaign/{number}").win() for number in range(1, 7)]
    assert ["Meadow" in text for text in said] == [False, False, False, False, True, False]
    assert f"{say.NEW_BEST()} It beats 10.0 s by 5.0 s." in tab.begin("campaign/1").win(5_000)


def test_a_campaign_result_says_what_each_star_was_for_or_would_take():
    tab = Tab()
    tab.player.change_settings(coach=False)
    assert tab.begin("campaign/1").win(746_285).startswith("Cleared in 12:26. One star for")
    assert "One for placing no flag." in tab.says and "3BV" not in tab.says
    tab.begin().flag(tab.a_mine)
    assert "For the bonus star, place no flag." in tab.win()
    tab.begin().do("hint")
    assert tab.game.challenge.standing(tab.session).text == "1 star at most"
    assert "For the other two, use no hint or rewind." in tab.win()


def test_a_daily_clear_tells_of_the_streak_the_first_time_and_a_past_day():
    tab = Tab().begin("daily/2027-01-04")
    tab.world.day = "2027-01-05"
    assert "Your streak is 1 day." in tab.win(30_000)
    assert "Your streak is 2 days." in tab.begin("daily").win()
    assert "30.0 s, stands." in tab.begin("daily/2027-01-04").win()
    assert say.PAST_DAY() in tab.begin("daily/2027-01-03").win()


def test_a_shared_field_is_measured_against_its_time_and_sets_no_record():
    tab = Tab(field_link(read_link(LINKED).field, 20_000))
    assert "You beat 20.0 s!" in tab.begin().win(19_999)
    assert "The time to beat was 20.0 s." in tab.begin().win(20_000)
    assert tab.counts() == (0, 0, 0, 0)


def test_statistics_begin_with_the_size_last_played_whatever_is_on_the_board():
    tab = Tab().begin("classic/intermediate").begin("campaign/1")
    assert latest_category(tab.game.challenge, tab.player).size == (16, 16, 40)
