"""The features, and how a player or a script reaches each."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.engine.position import Position
from game.formats.contents import Snapshot
from game.formats.files import write_file
from game.formats.own.sharing import field_link, position_link, replay_link

from ...browsers import wait_until_ready
from . import inputs
from .inputs import LARGEST, size_of, spelt, stored
from .meters import Arguments, File, Stage

DEALS = 3
FILES = ("field text", "position text", ".mbf", ".mine", ".evf", "RAWVF", "Hexcells")
AT_THE_TABLE = "html:not([data-away])"


class Row(NamedTuple):
    name: str
    page: Callable[[Stage, int], None] | None = None
    command: Callable[[int], Arguments] | None = None
    scales: tuple[int, ...] = (1, 10)


def _dealing(kind: str, grid: str, stage: Stage, scale: int) -> None:
    """From the first click to its opening."""
    size = size_of(scale, grid)
    _first_clicks(stage, f"{kind}/{spelt(size)}/{grid}", size.width // 2, size.height // 2)


def _first_clicks(stage: Stage, link: str, x: int, y: int, times: int = DEALS) -> None:
    stage.go(link)
    for _ in range(times):
        stage.press("#face")
        stage.time_press(f'#board [data-x="{x}"][data-y="{y}"]', "#board[data-status=playing]")


def _deal_command(kind: str, grid: str, scale: int) -> Arguments:
    how = {"classic": [], "luck": ["--luck"]}.get(kind, ["--grade", kind])
    name, _, wrap = grid.partition("-")
    how += ["--grid", name, "--count", str(DEALS), *(["--wrap"] if wrap else [])]
    return "deal", spelt(size_of(scale, grid)), *how


def _deals() -> Iterator[Row]:
    grids = ("squares", "hexagons", "triangles", "knight", "squares-wrap")
    ways = [("classic", grid) for grid in grids] + [("hard", grid) for grid in grids[:4]]
    for way in [*ways, *((kind, "squares") for kind in ("easy", "medium", "luck"))]:
        name = f"Deal {way[0]}, {way[1]}"
        yield Row(name, partial(_dealing, *way), partial(_deal_command, *way))
    yield Row(
        "Deal Evil",
        lambda stage, _: _first_clicks(stage, "hard/evil", 15, 10, times=9),
        lambda _: ("deal", "evil", "--grade", "hard", "--count", str(DEALS)),
        scales=(1,),
    )


def _moving(stage: Stage, scale: int) -> None:
    game = inputs.win(scale)
    stage.go(field_link(game.field))
    stage.press("#face")
    stage.press("#board [data-start]")
    for move in game.moves[-5:]:
        assert move.square is not None
        x, y = game.field.shape.xy(move.square)
        stage.time_press(f'#board [data-x="{x}"][data-y="{y}"]')


def _hinting(position: Callable[[int], Position], stage: Stage, scale: int) -> None:
    stage.go(position_link(position(scale)))
    stage.time_press("#hint")


def _solve(position: Callable[[int], Position], scale: int) -> Arguments:
    return "solve", File("position.txt", write_file(Snapshot(position(scale)), "txt"))


def _hinting_in(link: str, stage: Stage, _: int) -> None:
    """Three steps of a puzzle."""
    stage.go(link)
    for _ in range(3):
        stage.time_press("#hint")
        stage.press("#hint")  # for its second stage
        stage.press("[data-do=do-it]")


def _reviewing(stage: Stage, scale: int) -> None:
    """Until every move is judged."""
    stage.time_link(replay_link(inputs.win(scale)))


def _editing(stage: Stage, scale: int) -> None:
    stage.go("editor")
    stage.time_file(inputs.draft(scale), "#editor")


def _mending(stage: Stage, scale: int) -> None:
    stage.go("editor")
    name, content = inputs.draft(scale)
    stage.page.set_input_files("#open-file", {"name": name, "mimeType": "", "buffer": content})
    stage.wait("#verdict[data-good=false]")
    stage.time_press("[data-do=mend]")


def _opening(kind: str, stage: Stage, scale: int) -> None:
    stage.go("campaign")
    stage.time_file(inputs.file(kind, scale), AT_THE_TABLE)


def _show(kind: str, scale: int) -> Arguments:
    return "solve" if kind in ("position text", ".mine") else "show", inputs.file(kind, scale)


def _following(link: Callable[[int], str], stage: Stage, scale: int) -> None:
    stage.time_link(link(scale))


def _with_history(*commands: str) -> Callable[[Stage, int], None]:
    """Times the last of these buttons."""

    def scene(stage: Stage, scale: int) -> None:
        stage.start(stored(inputs.history(scale)))
        for command in commands[:-1]:
            stage.press(f"[data-do={command}]")
        stage.time_press(f"[data-do={commands[-1]}]")

    return scene


def _restoring(stage: Stage, scale: int) -> None:
    stage.start(stored(inputs.history(scale)))
    stage.time_file(inputs.backup(scale), "#notice:not([hidden])")


def _listing(stage: Stage, scale: int) -> None:
    stage.start(stored(inputs.unfinished(scale)))
    stage.time_press("#open-unfinished")


def _changing_language(stage: Stage, scale: int) -> None:
    """It reloads the page, so its longest task is the start's."""
    stage.start(stored(inputs.history(scale)))
    stage.press("[data-do=settings]")
    with stage.timing():
        stage.page.click("#language-list [lang=de]")
        stage.page.wait_for_selector("html[lang=de]", state="attached")
        wait_until_ready(stage.page)


def _screen(name: str, link: str, command: Arguments = ()) -> Row:
    return Row(
        name, partial(_following, lambda _: link), (lambda _: command) if command else None, (1,)
    )


ROWS = (
    Row("A command's start", None, lambda _: ("deal", "5x5/1", "--luck"), (1,)),
    Row("An empty board", partial(_following, lambda scale: f"classic/{spelt(size_of(scale))}")),
    *_deals(),
    Row("A move", _moving),
    Row("A move, 100×100", _moving, scales=(LARGEST,)),
    Row("Odds of a position link", partial(_following, lambda it: position_link(inputs.stall(it)))),
    Row("A deep hint", partial(_hinting, inputs.stall), partial(_solve, inputs.stall)),
    Row("Advice on a guess", partial(_hinting, inputs.guess), partial(_solve, inputs.guess)),
    Row(
        "Every hint of a field", None, lambda it: ("solve", inputs.file("field text", it), "--all")
    ),
    Row("A hint, level 5", partial(_hinting_in, "puzzle/5/200"), scales=(1,)),
    Row("A hint, the last of the mixed pack", partial(_hinting_in, "puzzle/mixed/60"), scales=(1,)),
    Row("Review of a replay link", _reviewing),
    Row("Review, 100×100", _reviewing, scales=(LARGEST,)),
    Row("The editor's verdict", _editing),
    Row("The editor's Mend", _mending),
    Row("Open a field link", partial(_following, lambda scale: field_link(inputs.field(scale)))),
    *(Row(f"Open {kind}", partial(_opening, kind), partial(_show, kind)) for kind in FILES),
    Row(
        "Convert a replay",
        None,
        lambda it: ("convert", inputs.file("RAWVF", it), File("a.evf", b"")),
    ),
    _screen("The daily field", "daily", ("daily",)),
    _screen("The daily puzzle", "daily/puzzle", ("daily", "--puzzle")),
    _screen("The shelf of packs", "puzzle"),
    _screen("A puzzle of a pack", "puzzle/liar/50", ("puzzle", "liar", "50")),
    _screen("The patterns", "learn"),
    Row("Statistics", _with_history("statistics")),
    Row("Statistics, the tables", _with_history("statistics", "to-tables")),
    Row("Export history", _with_history("statistics", "to-tables", "export-history")),
    Row("Save a backup", _with_history("settings", "backup")),
    Row("Restore and merge a backup", _restoring),
    Row("The Unfinished list", _listing),
    Row("A change of language", _changing_language),
)
