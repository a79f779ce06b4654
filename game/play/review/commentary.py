"""The review in words."""

from ...engine.attempt import Attempt
from ...engine.metrics import Figures
from ...engine.moves import Act
from ...engine.squares import holds, only
from ...logic.advise.advice import advise, grade
from ...logic.prove.guess import following
from ...logic.prove.judge import Judgement, MoveKind
from ...logic.prove.reasons import Hint
from ...logic.solve.steps import Rule
from ...logic.work import Work
from ...text.proofs.advice import tell_grade, tell_past_advice, tell_why
from ...text.proofs.explanation import Explanation, explain
from ...text.proofs.guesses import tell_layouts
from ...text.proofs.scene import Scene
from ...text.screens import commentary as say
from ...text.screens.cheaper import ALSO
from ...text.speech import SILENCE, Marks, Speech
from ...text.tokens import Face, Token
from ...text.units import chance_name, share_name, speed_name, tenths_name, time_name
from .review import Remark, Review
from .tips import totals


def summary(review: Review, attempt: Attempt, figures: Figures) -> str:
    unproven = review.tally.total() - review.tally[MoveKind.PROVEN]
    proven = say.NOT_ALL_PROVEN(count=unproven) if unproven else say.ALL_PROVEN()
    reasoning = say.SLIPS(count=attempt.slips) if attempt.slips else proven
    if not review.is_timed:
        return reasoning
    return " ".join(
        (
            say.SUMMARIES[attempt.status if attempt.over else ""](time=time_name(figures.time_ms)),
            say.FIGURES(
                solved=figures.solved_bbbv,
                bbbv=figures.bbbv,
                speed=speed_name(figures.bbbv_per_s),
                efficiency=share_name(figures.efficiency),
            ),
            reasoning,
            *totals(review),
        )
    )


def moment(review: Review, index: int) -> str:
    if index == review.end:
        return say.THE_END()
    return (say.MOMENT if review.is_timed else say.UNTIMED_MOMENT)(**_when(review, index))


def _when(review: Review, index: int) -> dict[str, object]:
    return {"number": index + 1, "last": review.end, "time": time_name(review.moves[index].time_ms)}


def account(review: Review, index: int) -> str:
    """A move that comes with no proof."""
    is_click = review.moves[index].square is not None
    remarks = opinion(review, index) if is_click else _pause(review, index)
    return f"{_move(review, index)} {remarks}".strip()


def _move(review: Review, index: int) -> str:
    """Without its number, "Open…" would sound like advice."""
    numbered = say.MOVE if review.is_timed else say.UNTIMED_MOVE
    return f"{numbered(**_when(review, index))} {_deed(review, index)}"


def _deed(review: Review, index: int) -> str:
    act, square, _ = review.moves[index]
    if square is None:
        return say.ACTS[act.name]()
    state, position = review.state(index), review.position(index)
    face = Face.FLAG if holds(state.flags, square) else Face.COVERED
    token = Token(only(square), str(position.numbers.get(square, face)), ring=1)
    took_a_mark_off = act is Act.UNMARK and not review.is_wasted(index)
    return (say.UNMARKED if took_a_mark_off else say.ACTS[act.name])(square=token)


def _pause(review: Review, index: int) -> str:
    if review.remarks.get(index) is not Remark.PAUSE:
        return ""
    return say.PAUSE(time=tenths_name(review.thought_ms(index)))


def opinion(review: Review, index: int) -> str:
    """Short, since a proof may have to follow it."""
    act, sentences = review.moves[index].act, []
    if act is Act.BURN_OUT:
        sentences.append(say.ACTS[act.name]())
    elif review.state(index + 1).hit:
        sentences.append(say.LOST_HERE())
    if pause := _pause(review, index):
        sentences.append(pause)
    if act is Act.SLIP:
        sentences.append(say.SLIPPED())
    elif review.is_wasted(index):
        sentences.append(say.WASTED())
    elif judgement := review.judgement(index):
        sentences.append(_verdict(judgement))
    elif index < review.set_up:
        sentences.append(say.SET_UP())
    elif act is Act.OPEN:
        sentences.append(say.FIRST_OPEN())
    if saving := review.savings.get(index):
        sentences.append(ALSO(saving.clicks))
    return " ".join(sentences)


def in_hindsight(review: Review, index: int, proof: Hint) -> Work[Explanation]:
    """The opinion of a move that is already made, and the proof that bears on it."""
    yield from review.weighing(index)
    judgement, told = review.judgement(index), explain(proof)
    if proof.rule is Rule.GUESS and not proof.wrong_flag:
        told = yield from _guess_in_hindsight(review, index, proof)
    elif not judgement or judgement.kind is MoveKind.GUESS_PAST_PROOF:
        told = told.led_by(say.PROOF_WAS_THERE())
    where = f"{_move(review, index)} {told.summary.where}".strip()
    return told._replace(summary=told.summary._replace(where=where)).led_by(opinion(review, index))


def _guess_in_hindsight(review: Review, index: int, guess: Hint) -> Work[Explanation]:
    """A guess is graded only when it is looked at, so that judging a game stays quick."""
    (act, square, _), hit = review.moves[index], review.hit_before(index)
    lead = "" if review.judgement(index) else say.NOTHING_PROVEN()
    graded = None
    if act is Act.OPEN and square is not None and not lead:
        graded = yield from grade(guess.position, square, hit)
    if graded and graded.as_good:
        return Explanation(Speech(" ".join(tell_grade(graded, ""))))
    advice = graded.advice if graded else (yield from advise(guess.position, hit=hit))
    if advice is None:  # too tangled
        return Explanation(SILENCE)
    scene = Scene(guess.position, Marks(best=only(advice.square)))
    token = scene.squares(only(advice.square))
    told = tell_grade(graded, token) if graded else [tell_past_advice(advice, token)]
    summary = scene.say(lead, told[0], tell_why(scene, advice), *told[1:])
    return Explanation(summary, (), tell_layouts(following(guess, advice, hit)))


def _verdict(judgement: Judgement) -> str:
    kind, odds, _ = judgement
    if odds is None and kind in say.UNWEIGHED:
        return say.UNWEIGHED[kind]()
    return say.JUDGEMENTS[kind](odds=chance_name(odds or 0))
