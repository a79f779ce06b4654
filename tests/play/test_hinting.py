from tests.logic.checks import as_seen

from .tabs import Tab


def test_hints_never_lead_twice_to_the_same_mine():
    tab = Tab().begin("field/S..*/....")
    tab.lose()
    tab.do("rewind")
    tab = tab.reloaded()
    tab.do("resume")
    while tab.status == "playing":
        tab.do("hint")
        assert "guess" not in tab.says
        tab.do("do-it")
    assert tab.status == "won"


def test_after_a_chord_on_a_wrong_flag_the_verdict_and_the_rewind_point_to_it():
    tab = Tab().begin("field/S..*/....")
    shape = tab.attempt.field.shape
    tab.flag(shape.at(3, 1))
    tab.tap(shape.at(2, 0))
    assert as_seen(tab.says).endswith("The flag [x] was wrong, so the chord opened a mine.")
    tab.do("rewind")
    assert tab.game.speech.marks.wrong_flag == tab.attempt.state.flags
