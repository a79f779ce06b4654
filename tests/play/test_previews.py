"""What the loader is told to paint must be what a return then finds."""

import json

import pytest

from game.engine.squares import each
from game.modes.registry import challenge_named
from game.play.previews import classic_previews, is_harmless, previews, sight_of
from game.web.shell.first_paint import note_of, place_of_game

from .tabs import CLASSIC, FUSED, LINKED, Tab

NO_START = "field/...*./...*./...*./...*./...*."


def left_at(link):
    tab = Tab(link)
    tab.player.change_settings(last_link=tab.game.challenge.link)
    return tab


def foreseen(tab, address, day=None):
    days = (None, day or tab.world.day)
    return next(it for it in previews(tab.game) if address in it.addresses and it.day in days)


def assert_foresaw(preview, tab):
    assert sight_of(preview.session) == sight_of(tab.session)
    assert preview.session.challenge.title == tab.game.challenge.title
    assert preview.session.clock_ms == tab.session.clock_ms
    assert preview.speech == tab.game.speech


@pytest.mark.parametrize("link", [CLASSIC, LINKED, "daily", "campaign/1"])
@pytest.mark.parametrize("steps", [[], [Tab.begin], [Tab.begin, Tab.win]])
def test_a_reload_and_a_new_arrival_find_what_was_foreseen(link, steps):
    tab = left_at(link)
    for step in steps:
        step(tab)
    link = tab.game.challenge.link
    reload, arrival = foreseen(tab, f"={link}"), foreseen(tab, link)
    assert_foresaw(reload, tab.reloaded())
    assert_foresaw(arrival, tab.another(link))


@pytest.mark.parametrize("steps", [[], [Tab.begin], [Tab.begin, Tab.win]])
@pytest.mark.parametrize("left_on", ["classic/expert", "classic/intermediate", "daily"])
def test_the_classic_tab_and_a_bookmark_find_what_was_foreseen(steps, left_on):
    tab = Tab().begin("hard/beginner")
    tab.go("classic/intermediate")
    for step in steps:
        step(tab)
    tab.go(left_on)
    found = {address: it for it in classic_previews(tab.game) for address in it.addresses}
    assert {"classic", "hard/beginner"} <= found.keys()
    assert ("classic/intermediate" in found) == (steps == [Tab.begin])
    for address, preview in found.items():
        arrival = tab.another()
        challenge = challenge_named(address.lstrip("="), arrival.player)
        arrival.show(arrival.game.take_up(challenge, returning=address.startswith("=")))
        assert_foresaw(preview, arrival)


def test_the_next_morning_has_its_own_daily_field():
    tab = left_at("daily").begin()
    tab.win()
    morning = previews(tab.game)[-1].day
    preview, by_name = foreseen(tab, "", morning), foreseen(tab, "daily", morning)
    assert morning > tab.world.day
    tab.world.day = morning
    assert_foresaw(preview, tab.another("daily"))
    assert by_name.session.challenge.link == f"daily/{morning}"


def test_a_visit_with_no_link_is_left_to_the_tab_that_was_used_last():
    tab = left_at(CLASSIC)
    tab.another().player.change_settings(last_link=FUSED)
    assert not any("" in preview.addresses for preview in previews(tab.game))


def test_the_note_of_a_game_in_progress_tells_nothing_of_its_squares():
    tab = left_at("classic/expert").begin()
    tab.flag(tab.a_mine)
    places = [place_of_game(preview, tab.player.settings) for preview in previews(tab.game)]
    (place,) = json.loads(note_of(tab.player.settings, "en", places))["places"]
    assert not any(place["squares"].values())
    assert place["sight"] == "classic/expert paused 0"
    assert not place["takesPress"]
    assert ["#paused", {"hidden": None}] in place["changes"]


@pytest.mark.parametrize("link", [LINKED, "campaign/1", "puzzle/1/1"])
def test_where_an_early_tap_is_taken_no_mine_goes_off(link):
    for mine in each(challenge_named(link, Tab().player).field.mines):
        tab = Tab(link)
        assert is_harmless(tab.session)
        tab.tap(mine)
        assert tab.status != "lost"


def test_an_early_tap_is_not_taken_where_it_could_lose():
    assert not is_harmless(Tab(NO_START).session)
    assert not is_harmless(Tab(CLASSIC).begin().session)
