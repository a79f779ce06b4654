"""Fields, games, files and saves from a seed. A scale of 1 is Expert, or 2,000 games."""

from functools import cache
from random import Random

from game.engine.attempt import Attempt
from game.engine.field import Field
from game.engine.grid import GRIDS
from game.engine.moves import Act, Move
from game.engine.position import Position, position_of
from game.engine.shape import Shape
from game.engine.squares import each, first, holds, only
from game.formats.contents import Snapshot
from game.formats.files import write_file
from game.logic.deal.dealing import deal
from game.logic.deal.kinds import Kind
from game.logic.deal.sizes import NAMED_SIZES, Size, named_size
from game.logic.solve.exact import proven
from game.logic.solve.rules import follow_rules
from game.logic.solve.steps import deduce
from game.logic.work import finish
from game.progress.backup import backing_up
from game.progress.moment import Moment
from game.progress.plays import SavedPlay
from game.progress.progress import Progress

from ..histories import Memory, enter, made_up_scores
from .meters import File

SEED = 1202
LARGEST = 21  # the scale of 100×100
SIDES = {1: (30, 16), 10: (80, 60), LARGEST: (100, 100)}
DRAFT_SIDES = {1: (16, 10), 10: (40, 40)}  # the editor's largest is ten times the first
GAMES = 2_000
UNFINISHED = 10
MOVE_MS = 400


def size_of(scale: int, grid: str = "squares") -> Size:
    """As dense as that grid's Expert."""
    expert = named_size("expert", GRIDS[grid]) or NAMED_SIZES["expert"]
    width, height = SIDES[scale]
    return Size(width, height, expert.mines * width * height // (expert.width * expert.height))


def spelt(size: Size) -> str:
    return f"{size.width}x{size.height}/{size.mines}"


@cache
def field(scale: int, kind: Kind = Kind.CERTIFIED, seed: int = SEED) -> Field:
    return _dealt(size_of(scale), kind, seed)


def draft(scale: int) -> File:
    """A field that needs guesses."""
    width, height = DRAFT_SIDES[scale]
    size = Size(width, height, width * height * 22 // 100)
    return File("draft.txt", write_file(_dealt(size, Kind.LUCK, SEED), "txt"))


@cache
def stall(scale: int) -> Position:
    """Where the four rules first stall on a hard field."""
    hard = field(scale, Kind.HARD)
    return position_of(hard, follow_rules(hard, _opening(hard)).opened)


@cache
def guess(scale: int) -> Position:
    """A forced guess, with at least half of a luck field open."""
    luck = field(scale, Kind.LUCK)
    opened = _opening(luck)
    while True:
        position = position_of(luck, opened := follow_rules(luck, opened).opened)
        safe = proven(position).safe
        if not safe and opened.bit_count() * 2 > luck.safe.bit_count():
            return position
        opened |= luck.flood(safe or only(first(luck.shape.spread(opened) & luck.safe & ~opened)))


@cache
def win(scale: int) -> Attempt:
    """Without flags, by the four rules."""
    attempt, safe = Attempt(field(scale)), _opening(field(scale))
    while not attempt.over:
        for square in each(safe):
            if not holds(attempt.state.opened, square):
                attempt.play(Move(Act.OPEN, square, MOVE_MS * len(attempt.moves)))
        safe = deduce(position_of(attempt.field, attempt.state.opened)).safe
    return attempt


def file(kind: str, scale: int) -> File:
    match kind:
        case "field text":
            return File("field.txt", write_file(field(scale), "txt"))
        case "position text" | ".mine":
            name = "position.mine" if kind == ".mine" else "position.txt"
            return File(name, write_file(Snapshot(stall(scale)), name.partition(".")[2]))
        case ".mbf":
            return File("field.mbf", write_file(field(scale), "mbf"))
        case ".evf":
            return File("win.evf", write_file(win(scale), "evf"))
        case "RAWVF":
            return File("win.rawvf", _rawvf(win(scale)).encode())
    return File("level.hexcells", _hexcells(scale).encode())


def history(scale: int, player: int = 0) -> Progress:
    """Two players have none of their games in common."""
    progress = _progress(player)
    enter(progress, made_up_scores(GAMES * scale + player))
    return progress


def backup(scale: int) -> File:
    return File("backup.json", finish(backing_up(history(scale, player=1))).data)


def unfinished(scale: int) -> Progress:
    progress, game = _progress(0), win(1)
    for number in range(UNFINISHED * scale):
        attempt = Attempt(game.field, game.moves[: 20 + number])
        progress.shelf.save(SavedPlay("classic/expert", progress.new_game_id(), attempt))
    return progress


def stored(progress: Progress) -> dict[str, str]:
    storage = progress.store.storage
    return {key: storage.get(key) or "" for key in storage.keys()}  # noqa: SIM118


def _progress(seed: int) -> Progress:
    return Progress(Memory(), print, Random(seed).randbytes, lambda: Moment(0))


def _dealt(size: Size, kind: Kind, seed: int) -> Field:
    shape = Shape(size.width, size.height)
    middle = shape.at(size.width // 2, size.height // 2)
    return finish(deal(shape, size.mines, middle, kind, Random(seed).randbytes))


def _opening(dealt: Field) -> int:
    assert dealt.start is not None
    return dealt.flood(only(dealt.start))


def _rawvf(attempt: Attempt) -> str:
    """With ten movements of the mouse to each click, as a real recording has."""
    shape, mines = attempt.field.shape, attempt.field.mines
    lines = ["RawVF_Version: 6", f"Width: {shape.width}", f"Height: {shape.height}"]
    lines += [f"Mines: {mines.bit_count()}", "Board:"]
    for y in range(shape.height):
        lines.append("".join("0*"[holds(mines, shape.at(x, y))] for x in range(shape.width)))
    lines.append("Events:")
    for move in attempt.moves:
        assert move.square is not None
        x, y = (16 * place + 8 for place in shape.xy(move.square))
        lines += [f"{move.time_ms / 1000:.3f} {it} ({x} {y})" for it in ["mv"] * 10 + ["lc", "lr"]]
    return "\n".join(lines)


def _hexcells(scale: int) -> str:
    """A square of about 50 cells for each step of the scale, some of them open."""
    random, side = Random(SEED), round((100 * scale) ** 0.5)

    def pair(x: int, y: int) -> str:
        is_cell = max(x, y) < side and (x + y) % 2 == 0
        return random.choices(["x.", "o+", "O+"], [3, 4, 2])[0] if is_cell else ".."

    rows = ["".join(pair(x, y) for x in range(33)) for y in range(33)]
    return "\n".join(["Hexcells level v1", "Level", "Surefoot", "", "", *rows])
