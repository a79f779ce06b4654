"""A task in the coach's words: asked, hinted at or told, with the gesture for the device in use."""

from typing import NamedTuple

from ...engine.moves import Act
from ...engine.squares import Squares, each, first, only
from ...logic.solve.steps import Rule
from ...text.dialogs.shortcuts import key_label
from ...text.modes import coach as say
from ...text.proofs.explanation import WRONG_FLAG, reasons, scene_of
from ...text.proofs.scene import Scene
from ...text.speech import Marks, Speech
from .tasks import POINT, Task


class Controls(NamedTuple):
    device: str
    flag_mode: bool = False
    click_chords: bool = True
    flag_key: str = "f"  # empty if it is switched off

    def how_to(self, task: Task) -> str:
        if task.act is Act.OPEN and self.flag_mode:
            return say.OPEN_IN_FLAG_MODE()
        gestures = {
            Act.OPEN: say.POINT if task.idea == POINT else say.OPEN,
            Act.FLAG: say.FLAG_IN_FLAG_MODE if self.flag_mode else say.FLAG,
            Act.CHORD: say.CHORD if self.click_chords else say.CHORD_WITHOUT_CLICK,
            Act.UNMARK: say.UNFLAG,
        }
        has_no_key = task.act in (Act.FLAG, Act.UNMARK) and not self.flag_key
        device = "mouse" if has_no_key and self.device == "keyboard" else self.device
        return gestures[task.act][device](key=key_label(self.flag_key))


class Feedback(NamedTuple):
    """What goes before the next task. `mines` are those that it is about."""

    text: str = ""
    mines: Squares = 0


def ask(task: Task, remark: Feedback, is_new: bool, gesture: str) -> Speech:
    """All that the answer rests on is marked, and the answer is not."""
    hint = task.hint
    marks = Marks(
        hint.clues,
        mined=hint.given.mined & ~hint.flags | remark.mines,
        groups=(hint.shared,) if hint.shared and not hint.pattern else (),
        counter=hint.counts_mines,
        outline=hint.position.shape.spread(hint.clues) if hint.clues.bit_count() == 1 else 0,
    )
    scene = _scene(task, marks)
    is_new &= task.towards is None  # one idea at a time, and there it is the chord
    idea = say.IDEAS[task.idea]() if is_new and task.idea in say.IDEAS else ""
    return scene.say(remark.text, idea, *_look(scene, task), _which(task), gesture)


def nudge(task: Task, remark: Feedback) -> Speech:
    """Only where to look, and for what."""
    scene = _scene(task, Marks(task.hint.clues, mined=remark.mines, counter=task.hint.counts_mines))
    if task.hint.shared:
        look = [say.LOOK_AT(numbers=scene.numbers(task.hint.clues))]
    else:
        look = _look(scene, task)
    return scene.say(remark.text, *look, _which(task))


def carry_on(remark: Feedback) -> Speech:
    return Speech(f"{remark.text} {say.YOUR_MOVE()}".strip(), marks=Marks(mined=remark.mines))


def tell(task: Task, remark: Feedback, gesture: str) -> Speech:
    """The answer and its reason. The coach has no pages, so a wrong flag gets only a short one."""
    hint = task.hint
    if not hint.wrong_flag:
        scene = scene_of(hint)
        return scene.say(remark.text, *reasons(scene, hint), gesture)
    is_short = hint.rule is Rule.SATISFIED
    scene = scene_of(hint) if is_short else Scene(hint.position, Marks(wrong_flag=hint.wrong_flag))
    wrong = WRONG_FLAG(hint.wrong_flag.bit_count(), flag=scene.squares(hint.wrong_flag))
    return scene.say(remark.text, wrong, *(reasons(scene, hint) if is_short else ()), gesture)


def _scene(task: Task, marks: Marks) -> Scene:
    if task.towards is not None:
        marks = marks._replace(clues=marks.clues | only(task.towards))
    return Scene(task.hint.position, marks, task.hint.flags)


def _look(scene: Scene, task: Task) -> list[str]:
    hint = task.hint
    if not hint.clues:
        return [say.LOOK_AT_COUNTER()]
    if hint.clues.bit_count() > 2:
        return [say.TRY_EACH_WAY(numbers=scene.numbers(hint.clues))]
    number = scene.number(first(hint.clues))
    if hint.shared:
        _, other = map(scene.number, each(hint.clues))
        return [say.COMPARE(number=number, other=other, shared=scene.shared)]
    if task.act is Act.CHORD:
        return [say.READY_TO_CHORD(number=number)]
    if task.towards is None:
        return [say.LOOK_AROUND(number=number)]
    return [say.WORTH_A_CHORD(number=scene.number(task.towards)), say.LOOK_AROUND(number=number)]


def _which(task: Task) -> str:
    hint = task.hint
    if task.act is Act.CHORD:
        return ""
    if not hint.mined:
        return say.WHICH_SAFE()
    is_one = hint.rule is Rule.FULL and hint.position.numbers[first(hint.clues)] == 1
    return say.WHICH_IS_THE_MINE() if is_one else say.WHICH_MINE()
