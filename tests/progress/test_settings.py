import pytest

from game.progress.settings import Settings

from .helpers import Tab


def test_a_first_visit_has_the_defaults_and_stores_nothing():
    tab = Tab()
    assert tab.settings == Settings()
    assert (tab.settings.hold_ms, tab.settings.two_stage_hints) == (450, False)
    assert tab.storage.texts == {}


@pytest.mark.parametrize(
    "change",
    [{"theme": "ember"}, {"hold_ms": 250}, {"square_px": 0}, {"square_px": 64}, {"volume": 0}],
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
