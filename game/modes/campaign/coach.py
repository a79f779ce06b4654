"""The Training Yard's coach. It asks before it tells, and says less as the answers come right.

It looks at the mines only to stop a move that would do harm, and to tell a wrong flag.
"""

from collections import defaultdict

from ...engine.attempt import Attempt
from ...engine.moves import OPENING_ACTS, Act, targets
from ...engine.squares import Square, Squares, only
from ...logic.solve.exact import proven
from ...logic.solve.steps import Rule
from ...text.modes import coach as say
from ...text.speech import SILENCE, Speech
from ...text.tokens import Face, Token
from .advice import Controls, Feedback, ask, carry_on, nudge, tell
from .stage import Lesson
from .tasks import POINT, Scan, Task, hinted_task

# An idea is asked about until it has been used rightly so often, and then only pointed at.
_ASKED, _NUDGED = 2, 4
_WITH_GESTURES = Lesson.NUMBERS, Lesson.FLAGS, Lesson.CHORDS


class Coach:
    """For one attempt, once it is under way."""

    def __init__(self, lesson: Lesson, attempt: Attempt) -> None:
        self._lesson = lesson
        self.attempt = attempt
        self._solved: defaultdict[str, set[Squares]] = defaultdict(set)  # by their clues
        self._taught: set[str] = set() if lesson in _WITH_GESTURES else {Rule.FULL, Rule.SATISFIED}
        self._found: Squares = 0  # mines that were pointed out, where flags are not yet taught
        self._remark = Feedback()
        self._slips = 0  # since the last move
        self._tells = False

    def speak(self, near: Square | None, controls: Controls) -> Speech:
        if (task := self._task(near)) is None:
            return SILENCE
        gesture, remark = controls.how_to(task), self._remark
        if self._lesson is Lesson.NUMBERS:  # with no flags yet, the coach does the remembering
            remark = remark._replace(mines=self._found & ~self.attempt.state.flags)
        if self._tells or task.act is Act.UNMARK:
            return tell(task, remark, gesture)
        skill = self._skill(task.idea)
        if skill < _ASKED:
            gesture = gesture if self._lesson in _WITH_GESTURES else ""
            speech = ask(task, remark, not skill, gesture)
        elif skill < _NUDGED or self._lesson is Lesson.CHORDS:  # there, any move will not do
            speech = nudge(task, remark)
        else:
            speech = carry_on(remark)
        return speech.offering("show-me")

    def show(self) -> None:
        """The player asks for the answer."""
        self._remark, self._tells = Feedback(), True

    def allows(self, act: Act, square: Square, near: Square | None) -> bool:
        """Hears of a click before it is made. One that is not allowed costs nothing."""
        field, state = self.attempt.field, self.attempt.state
        task, known = self._task(near), proven(self.attempt.position())
        if task is None:
            return True
        opens = targets(field, state, act, square) if act in OPENING_ACTS else 0
        if task.idea == POINT and opens & task.hint.mined:
            self._note_answer(task, is_right=True)
            self._found |= (mines := task.hint.mined)
            found = say.MINE_FOUND(mines.bit_count(), mines=Token(mines, Face.MINE))
            self._remark = Feedback(found, mines)
        elif mines := opens & known.mined:
            self._found |= mines
            self._solved.pop(POINT, None)
            self._note_slip(task, Feedback(say.IS_A_MINE(), mines))
        elif opens & field.mines:
            self._note_slip(task, Feedback(say.NOT_PROVEN_SAFE()))
        elif act is Act.FLAG and only(square) & field.safe:
            self._note_slip(task, Feedback(say.NOT_PROVEN_MINE()))
        elif act is Act.CHORD and not opens:
            has_more = field.shape.neighbours(square) & ~state.opened & ~state.flags
            knows_chords = self._lesson not in (Lesson.NUMBERS, Lesson.FLAGS)
            why = say.FLAGS_FIRST if has_more and knows_chords else say.ALREADY_OPEN
            self._remark = Feedback(why())
        else:
            self._note_move(task, act, is_lucky=bool(opens & ~known.safe))
            return True
        return False

    def _task(self, near: Square | None) -> Task | None:
        position, flags = self.attempt.position(), self.attempt.state.flags
        wrong_flags = flags & self.attempt.field.safe
        if wrong_flags or self._lesson not in (Lesson.NUMBERS, Lesson.CHORDS):
            return hinted_task(position, flags, wrong_flags, near)
        reading = Scan(position, flags, near)
        if self._lesson is Lesson.CHORDS:
            return reading.thriftiest()
        return reading.plainest(self._found, point_first=self._skill(POINT) < _ASKED)

    def _skill(self, idea: str) -> int:
        return len(self._solved[idea]) + _ASKED * (idea in self._taught)

    def _note_move(self, task: Task, act: Act, is_lucky: bool) -> None:
        was_asked = self._skill(task.idea) < _ASKED and not self._tells
        is_answer = act is task.act or bool(task.hint.safe and act in OPENING_ACTS)
        if is_lucky:
            self._forget(task.idea)
        praise = say.RIGHT_ABOUT.get(task.idea, say.RIGHT)() if was_asked and is_answer else ""
        self._remark = Feedback(say.LUCKY() if is_lucky else praise)
        self._note_answer(task, is_answer and not is_lucky)

    def _note_answer(self, task: Task, is_right: bool) -> None:
        if is_right and not self._tells:
            self._solved[task.idea].add(task.hint.clues)
        self._slips, self._tells = 0, False

    def _note_slip(self, task: Task, remark: Feedback) -> None:
        """The question is put again in full, and after a second slip it is answered."""
        self._forget(task.idea)
        self._remark = remark
        self._slips += 1
        self._tells |= self._slips > 1

    def _forget(self, idea: str) -> None:
        self._solved.pop(idea, None)
        self._taught.discard(idea)
