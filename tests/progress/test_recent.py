from .helpers import DAY, Tab, lost, won


def test_the_last_twenty_games_are_kept_newest_first_whatever_the_clock_says():
    tab = Tab()
    for number in range(25):
        tab.recent.add(f"campaign/{number}", str(number), won(number), f"2027-01-{30 - number:02}")
    games = tab.reloaded().recent.games()
    assert [game.link for game in games] == [f"campaign/{n}" for n in range(24, 4, -1)]
    assert tab.recent.replay(games[0]).moves == won(24).moves
    tab.recent.clear()
    assert tab.reloaded().recent.games() == []


def test_a_game_is_listed_once_with_its_last_ending():
    tab = Tab()
    tab.recent.add("classic/expert", "game", lost(), DAY)
    tab.recent.add("classic/expert", "game", won(5000, hinted=True), DAY)
    (game,) = tab.recent.games()
    assert (game.won, game.assisted, game.time_ms) == (True, True, 5000)


def test_an_enormous_game_does_not_push_the_others_out():
    tab = Tab()
    tab.recent.add("classic/expert", "game", won(), DAY)
    tab.recent.add("field/" + "." * 70_000, "enormous", won(), DAY)
    assert [game.game_id for game in tab.recent.games()] == ["game"]
