"""What the commands print, twice over: as facts for --json, and as lines for people."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from ..engine.attempt import Status
from ..engine.field import Field
from ..engine.metrics import bbbv, lone_squares, openings
from ..engine.rows import field_rows, position_rows
from ..engine.shape import Shape
from ..engine.squares import Squares, each, holds
from ..engine.zini import zini
from ..formats.contents import Replay, Snapshot
from ..formats.own.field_text import write_field_text
from ..logic.deal.grades import grade
from ..logic.patterns.naming import pattern_in
from ..logic.prove.guess import advised
from ..logic.prove.hints import next_hint
from ..logic.prove.reasons import ClueIndex, Hint, Plain
from ..logic.solve.exact import Analysis, analyse
from ..logic.solve.steps import Rule
from ..logic.work import finish
from ..modes.campaign.goals import goal_sentence
from ..modes.campaign.stage import Stage
from ..modes.daily.fields import plot_name
from ..text.cli import commands as say
from ..text.proofs.explanation import explain
from ..text.tokens import spell, upright
from ..text.units import number_name, share_name, time_name

_LABEL_WIDTH = 12


class Report(NamedTuple):
    facts: dict[str, object]
    lines: list[str]


def of_field(field: Field) -> Report:
    shape, rules, text = field.shape, field.rules, write_field_text(field)
    clues = {
        "totals": [list(map(shape.xy, total.in_order(shape))) for total in rules.totals],
        "marked": _places(shape, rules.marked),
        "rules": rules.names,
    }
    facts: dict[str, object] = {"rows": field_rows(field), "mines": field.mine_total}
    facts |= {"grid": shape.grid.cells, "wrap": shape.grid.wraps}
    facts |= {key: found for key, found in clues.items() if found}
    if rules.liar:
        facts["high"] = _places(shape, rules.high)
    return Report(facts | {"text": text}, text.splitlines())


def of_day(day: date, field: Field) -> Report:
    facts, rows = of_field(field)
    title = say.DAY_TITLE(date=day.isoformat(), plot=plot_name(day))
    return Report({"date": day.isoformat()} | facts, [title, *rows])


def of_stage(stage: Stage) -> Report:
    facts, rows = of_field(stage.field)
    about: dict[str, object] = {
        "number": stage.number,
        "chapter": stage.chapter.name,
        "name": stage.name,
        "goal": stage.goal,
        "par_s": stage.par_s,
        "fuse_s": stage.fuse_s,
    }
    title = [say.STAGE_TITLE(**about), goal_sentence(stage)]
    if stage.fuse_s:
        title.append(say.FUSE(stage.fuse_s))
    return Report(about | facts, [" ".join(title), *rows])


def of_figures(field: Field) -> Report:
    facts, rows = of_field(field)
    shape = field.shape
    facts |= {
        "width": shape.width,
        "height": shape.height,
        "3bv": bbbv(field),
        "openings": len(openings(field)),
        "islands": len(list(shape.regions(lone_squares(field)))),
        "zini": zini(field),
        "grade": grade(field),
    }
    table = {
        say.SIZE(): f"{shape.width}×{shape.height}",
        say.MINES(): field.mine_total,
        say.BBBV(): facts["3bv"],
        say.OPENINGS(): facts["openings"],
        say.ISLANDS(): facts["islands"],
        say.ZINI(): facts["zini"],
        say.GRADE(): facts["grade"] or say.NO_GRADE(),
    }
    return Report(facts, [*rows, "", *_table(table)])


def of_replay(replay: Replay) -> Report:
    facts, lines = of_figures(replay.attempt.field)
    figures, clicks = replay.figures, replay.clicks._asdict()
    speed, efficiency = figures.bbbv_per_s, figures.efficiency
    facts |= {
        "won": replay.attempt.status is Status.WON,
        "time_ms": figures.time_ms,
        "solved_3bv": figures.solved_bbbv,
        "3bv_per_s": speed,
        "clicks": clicks,
        "efficiency": efficiency,
        "player": replay.player,
        "program": replay.program,
    }
    table = {
        say.PLAYER(): replay.player or None,
        say.PROGRAM(): replay.program or None,
        say.RESULT(): say.RESULTS[replay.attempt.status](),
        say.TIME(): time_name(figures.time_ms),
        say.SOLVED_BBBV(): figures.solved_bbbv,
        say.BBBV_PER_S(): speed and number_name(speed, 3),
        say.CLICKS(): say.CLICKS_BY_KIND(total=replay.clicks.total, **clicks),
        say.EFFICIENCY(): efficiency and share_name(efficiency),
    }
    return Report(facts, [*lines, "", *_table(table)])


def of_puzzle(puzzle: Snapshot) -> Report:
    position, shape = puzzle.position, puzzle.position.shape
    analysis = analyse(position)
    hint = next_hint(position, puzzle.flags)
    if hint and hint.reason is Plain.TOO_TANGLED:
        hint = None  # the work limit, not a true guess
    told = hint and finish(advised(hint))
    facts: dict[str, object] = {
        "safe": _places(shape, analysis.safe),
        "mined": _places(shape, analysis.mined),
        "odds": [
            [analysis.odds.get(shape.at(x, y)) for x in range(shape.width)]
            for y in range(shape.height)
        ],
        "exact": analysis.exact,
        "hint": hint and told and _hint_facts(shape, hint, told),
    }
    verdict = [say.PROVEN(safe=analysis.safe.bit_count(), mined=analysis.mined.bit_count())]
    if not analysis.exact:
        verdict.append(say.NOT_EXACT())
    elif analysis.mined == position.covered:
        verdict.append(say.NOTHING_LEFT())
    reasons = [*_hint_lines(told), ""] if told else []
    return Report(facts, [*reasons, *verdict, "", say.ODDS_KEY(), *_odds_grid(puzzle, analysis)])


def of_step(hint: Hint, cleared: bool) -> Report:
    told = finish(advised(hint))
    facts = _hint_facts(hint.position.shape, hint, told) | {"cleared": cleared}
    return Report(facts, [" ".join(_spelt(told)), *[say.NOTHING_LEFT()] * cleared])


def of_no_step() -> Report:
    """For a field that its first click clears."""
    lists = dict.fromkeys(("clues", "groups", "safe", "mined", "argument", "wrong_flags"), ())
    facts = {"rule": Rule.SATISFIED, "text": say.NOTHING_LEFT(), "pattern": None, "cleared": True}
    return Report({**lists, "counter": False, **facts}, [say.NOTHING_LEFT()])


def _hint_facts(shape: Shape, hint: Hint, told: Hint) -> dict[str, object]:
    """`told` is the same hint, with the advice if it is a guess."""
    summary, *pages = _spelt(told)
    clues = ClueIndex(hint.position)
    facts: dict[str, object] = {
        "rule": Rule.DEEP if hint.method else hint.rule,
        "clues": _places(shape, hint.clues),
        "groups": [_places(shape, clues[place].squares) for place in each(hint.off_board)],
        "counter": hint.counts_mines,
        "safe": _places(shape, hint.safe),
        "mined": _places(shape, hint.mined),
        "pattern": pattern_in(hint),
        "text": summary,
        "argument": pages,
        "wrong_flags": _places(shape, hint.wrong_flag),
    }
    if hint.method:
        facts["method"] = hint.method
    if hint.best is not None and hint.layouts:
        facts["best"] = shape.xy(hint.best)
        facts["layouts"] = [field_rows(Field(shape, mines)) for mines in hint.layouts]
        facts["advice"] = shape.xy(told.advice.square if told.advice else hint.best)
        facts["win_chance"] = told.advice and told.advice.win_chance
    return facts


def _hint_lines(hint: Hint) -> list[str]:
    summary, *pages = _spelt(hint)
    return [summary, *(f"  {page}" for page in pages)]


def _spelt(hint: Hint) -> list[str]:
    """The summary and then each page, with rows and columns in place of marks."""
    summary, pages, _ = explain(hint)
    place = upright(hint.position.shape)
    return [spell(f"{page.text} {page.where}".strip(), place) for page in (summary, *pages)]


def _odds_grid(puzzle: Snapshot, analysis: Analysis) -> list[str]:
    shape = puzzle.position.shape
    grid = [list(row) for row in position_rows(puzzle.position)]
    for square, chance in analysis.odds.items():
        x, y = shape.xy(square)
        # Rounding must never make a guess look like a proof.
        unproven = f"{min(max(round(100 * chance), 1), 99)}%"
        safe, mined = holds(analysis.safe, square), holds(analysis.mined, square)
        grid[y][x] = "S" if safe else "M" if mined else unproven
    return [" ".join(f"{cell:>3}" for cell in row) for row in grid]


def _places(shape: Shape, squares: Squares) -> list[tuple[int, int]]:
    return [shape.xy(square) for square in each(squares)]


def _table(values: Mapping[str, object]) -> list[str]:
    width = max(_LABEL_WIDTH, *(len(label) + 2 for label in values))
    return [f"{label:<{width}}{value}" for label, value in values.items() if value is not None]
