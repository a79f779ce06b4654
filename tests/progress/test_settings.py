import json

import pytest

from game.progress.settings import Settings

from .helpers import FakeStorage, Tab


def test_a_first_visit_has_the_defaults_and_stores_nothing():
    tab = Tab()
    assert tab.settings == Settings()
    assert (tab.settings.hold_ms, tab.settings.two_stage_hints) == (450, False)
    assert tab.storage.texts == {}


@pytest.mark.parametrize(
    "change",
    [{"theme": "ember"}, {"hold_ms": 120}, {"square_px": 0}, {"square_px": 64}, {"volume": 0}],
)
def test_a_change_survives_a_reload(change):
    tab = Tab()
    tab.change_settings(**change)
    assert tab.reloaded().settings == Settings(**change)


@pytest.mark.parametrize(
    "change",
    [
        {"theme": "pink"},
        {"hold_ms": 1001},
        {"square_px": 23},
        {"square_px": False},
        {"volume": True},
        {"sound": 1},
        {"last_link": None},
        {"unheard_of": True},
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(change):
    tab = Tab()
    with pytest.raises(ValueError, match="expected"):
        tab.change_settings(coach=False, **change)
    assert tab.settings == Settings()


def test_two_tabs_keep_each_others_settings():
    one = Tab()
    other = one.reloaded()
    assert one.settings == other.settings
    one.change_settings(theme="meadow")
    other.change_settings(sound=False)
    assert one.settings == other.settings == Settings(theme="meadow", sound=False)


def test_a_name_or_value_from_a_later_release_is_passed_over_and_stays_stored():
    stored = {"theme": "neon", "hold_ms": 600, "zoom": [1, 2]}
    tab = Tab(FakeStorage({"surefoot:settings": json.dumps({"version": 2, "data": stored})}))
    assert tab.change_settings(sound=False) == Settings(hold_ms=600, sound=False)
    assert json.loads(tab.storage.texts["surefoot:settings"])["data"] == stored | {"sound": False}
    assert tab.told == []


def test_a_player_from_before_languages_stays_in_english_until_offered_the_change():
    tab = Tab(FakeStorage({"surefoot:settings": '{"version":1,"data":{"sound":false}}'}))
    assert tab.settings == Settings(sound=False, language="en", offer_language=True)
    tab.change_settings(offer_language=False)
    assert tab.reloaded().settings == Settings(sound=False, language="en")


def test_what_is_shown_once_is_shown_once_on_every_device_that_shares_a_backup():
    tab, other = Tab(), Tab()
    assert (tab.meet("grid:knight"), tab.reloaded().meet("grid:knight")) == (True, False)
    other.meet("install"), other.take_from(tab)
    assert [other.has_met(it) for it in ("grid:knight", "install", "nudge")] == [True, True, False]
