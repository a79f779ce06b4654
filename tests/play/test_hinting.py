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


def test_do_it_opens_a_square_and_places_no_flag_for_a_player_who_has_placed_none():
    tab = Tab().begin("classic/intermediate")
    while tab.status == "playing":
        opened = tab.attempt.state.opened
        tab.do("hint")
        tab.do("do-it")
        assert tab.attempt.state.opened != opened
        assert tab.status == "won" or not tab.attempt.state.flags
    assert tab.status == "won"


def test_do_it_flags_the_mines_that_it_rests_on_for_a_player_who_flags():
    tab = Tab().begin("field/S../.../*.*/...")
    tab.flag(tab.attempt.field.shape.at(0, 2))
    tab.flag(tab.attempt.field.shape.at(0, 2))
    tab.do("hint")
    marks = tab.game.speech.marks
    tab.do("do-it")
    assert marks.mined and tab.attempt.state.flags == marks.mined


def test_a_puzzle_gives_its_hint_in_two_stages_and_a_step_at_a_time():
    tab = Tab("puzzle/3/1")
    tab.do("hint")
    assert tab.game.speech.marks.clues and not tab.game.speech.marks.answer
    tab.do("hint")
    assert tab.game.speech.marks.answer and not tab.game.speech.marks.ghosts
