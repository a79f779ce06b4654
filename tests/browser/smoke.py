"""A small field that is won in three clicks, for tests of the site rather than of play."""

LINK = "#field/S..*./...../...../...../.*..."
# The first click leaves only the last two squares covered.
WINNING_CLICKS = [(0, 0), (4, 0), (0, 4)]


def square(x, y):
    return f'#board [data-x="{x}"][data-y="{y}"]'


def open_squares(page, places):
    for place in places:
        page.click(square(*place))
        page.wait_for_selector(square(*place) + ':not([data-state="covered"])')


def win(page, clicks=WINNING_CLICKS):
    open_squares(page, clicks)
    page.wait_for_selector('#board[data-status="won"]')
