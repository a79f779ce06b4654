from .helpers import Tab, drill, restore_backup, write_backup


def test_a_drill_comes_back_until_it_is_solved_twice():
    tab = Tab()
    tab.practice.add(drill())
    for shown, (right, solved) in enumerate([(True, 1), (False, 1)], 1):
        tab.practice.answer(drill(), right)
        assert tab.reloaded().practice.next() == (drill(), solved, shown)
    tab.practice.answer(drill(), True)
    assert (tab.practice.next(), tab.practice.waiting()) == (None, 0)
    tab.practice.add(drill())
    assert tab.practice.next() == (drill(), 0, 0)


def test_drills_take_turns_and_none_waits_twice():
    practice = Tab().practice
    for number in (0, 1, 0):
        practice.add(drill(number))
    assert (practice.waiting(), practice.next().position) == (2, drill(0))
    practice.answer(drill(0), False)
    practice.answer(drill(9), False)
    assert (practice.waiting(), practice.next().position) == (2, drill(1))


def test_the_stalest_drills_make_room():
    practice = Tab().practice
    for number in range(60):
        practice.add(drill(number))
    assert (practice.waiting(), practice.next().position) == (50, drill(10))


def test_an_old_backup_does_not_bring_a_done_drill_back():
    tab = Tab()
    tab.practice.add(drill())
    backup = write_backup(tab)
    tab.practice.answer(drill(), True)
    tab.practice.answer(drill(), True)
    restore_backup(tab, backup)
    assert tab.practice.next() is None


def test_tallies_add_up_by_kind_over_devices():
    phone, desktop = Tab(), Tab()
    phone.practice.count_try("compare", True, 3000)
    desktop.take_from(phone)
    desktop.practice.count_try("compare", False, 5000)
    phone.practice.count_try("deep", True, 9000)
    phone.take_from(desktop)
    assert phone.practice.tallies() == {"compare": (2, 1, 8000), "deep": (1, 1, 9000)}
