from game.progress.campaign import FieldResult

from .helpers import DAY, Tab, won


def test_stars_are_won_one_by_one_and_kept():
    tab = Tab()
    clears = [(won(1000, hinted=True), True), (won(9000), False), (won(20_000), True)]
    for stars, (attempt, goal_met) in enumerate(clears, 1):
        gain = tab.campaign.cleared(3, attempt, goal_met, DAY)
        assert (gain.before.stars + 1, gain.after.stars, gain.new_best) == (
            stars,
            stars,
            stars == 2,
        )
    assert tab.campaign.cleared(3, won(500, hinted=True), False, DAY).after.stars == 3
    assert tab.reloaded().campaign.results() == {3: FieldResult(True, True, True, 9000)}
    assert tab.campaign.replay(3).moves == won(9000).moves


def test_stars_add_up_over_fields_and_tabs():
    one = Tab()
    other = one.reloaded()
    assert (other.campaign.result(1), other.campaign.replay(1)) == (FieldResult(), None)
    one.campaign.cleared(1, won(), True, DAY)
    other.campaign.cleared(2, won(), False, DAY)
    assert one.campaign.total_stars() == 5
