"""The table of thinking time and errors for each kind of reasoning."""

from ....modes.practice.kinds import skill_label
from ....play.statistics.skills import Form, Skill
from ....text.dialogs import statistics as say
from ....text.units import NO_FIGURE, seconds_name, share_name
from ...platform import dom

_NOTICEABLE = 0.05  # of the earlier time
_LEAST_SHOWN_MS = 10


def show_skills(found: list[Skill], weakest: str | None) -> None:
    slowest_ms = max(((skill.now and skill.now.usual_ms) or 1) for skill in found)
    rows = (_row(skill, slowest_ms, skill.name == weakest) for skill in found)
    dom.by_id("skills").replaceChildren(*rows)
    note = say.NO_SKILLS()
    if weakest:
        note = f"{say.SKILLS()} {say.WEAKEST(kind=skill_label(weakest))}"
    dom.by_id("skills-note").textContent = note
    dom.by_id("drill-weakest").hidden = weakest is None


def _row(skill: Skill, slowest_ms: int, is_weakest: bool) -> dom.Element:
    name, now, before = skill
    row = dom.from_template(
        "skill-template", name=skill_label(name), time=NO_FIGURE, errors=NO_FIGURE
    )
    dom.set_attribute(row, "data-weakest", is_weakest)
    if now:
        dom.fill(row, steps=say.STEPS(now.steps), errors=share_name(now.error_rate, 1))
        if now.usual_ms is not None:
            dom.fill(row, time=seconds_name(now.usual_ms, 2))
            row.style.setProperty("--share", now.usual_ms / slowest_ms)
        if before:
            _show_changes(row, now, before)
    return row


def _show_changes(row: dom.Element, now: Form, before: Form) -> None:
    if now.usual_ms is not None and before.usual_ms is not None:
        rise = now.usual_ms - before.usual_ms
        if abs(rise) <= max(before.usual_ms * _NOTICEABLE, _LEAST_SHOWN_MS):
            _show_change(row, "time-change", say.UNCHANGED(), 0)
        else:
            change = say.SLOWER if rise > 0 else say.QUICKER
            _show_change(row, "time-change", change(time=seconds_name(abs(rise), 2)), rise)
    rise_in_errors = round(now.error_rate, 3) - round(before.error_rate, 3)
    was = say.WAS(share=share_name(before.error_rate, 1)) if rise_in_errors else say.UNCHANGED()
    _show_change(row, "errors-change", was, rise_in_errors)


def _show_change(row: dom.Element, name: str, text: str, rise: float) -> None:
    note = row.querySelector(f"[data-fill={name}]")
    note.textContent = text
    if rise:
        note.setAttribute("data-change", "worse" if rise > 0 else "better")
