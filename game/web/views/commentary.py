"""The review in words."""

from ...engine.metrics import Figures
from ...logic.judge import Kind
from ...logic.sentences import review as say
from ...logic.sentences.units import share_name, speed_name, time_name
from ...logic.wording import percent
from ...modes.review import Remark, Review


def summary(review: Review, figures: Figures) -> str:
    attempt = review.attempt
    unproven = len(review.judgements) - review.tally()[Kind.PROVEN]
    return " ".join(
        (
            say.SUMMARIES[attempt.status if attempt.over else ""].format(
                time=time_name(figures.time_ms)
            ),
            say.FIGURES.format(
                solved=figures.solved_bbbv,
                bbbv=figures.bbbv,
                speed=speed_name(figures.bbbv_per_s),
                efficiency=share_name(figures.efficiency),
            ),
            say.NOT_ALL_PROVEN.format(count=unproven) if unproven else say.ALL_PROVEN,
        )
    )


def moment(review: Review, index: int) -> str:
    if index == len(review.moves):
        return say.THE_END
    time = time_name(review.moves[index].time_ms)
    return say.MOVE.format(number=index + 1, last=len(review.moves), time=time)


def deed(review: Review, index: int) -> str:
    act, square, _ = review.moves[index]
    x, y = (0, 0) if square is None else review.attempt.field.shape.xy(square)
    return say.ACTS[act.name].format(row=y + 1, column=x + 1)


def opinion(review: Review, index: int) -> str:
    remark = review.remarks.get(index)
    if remark is Remark.PAUSE:
        return say.PAUSE.format(time=time_name(review.thought_ms(index)))
    if remark is Remark.WASTED:
        return say.WASTED
    if index not in review.judgements:
        return ""
    kind, odds, best = review.judgements[index]
    if odds is None and kind is Kind.GUESS_PAST_PROOF:
        return say.GUESS_UNWEIGHED
    return say.JUDGEMENTS[kind].format(odds=percent(odds or 0), best=percent(best or 0))
