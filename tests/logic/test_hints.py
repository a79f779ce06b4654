from collections import Counter
from random import Random

import pytest

from game.engine.position import position_of
from game.engine.squares import each, first, gather, holds, only
from game.logic.prove.hints import next_hint
from game.logic.prove.reasons import Plain
from game.logic.solve.clues import ImpossiblePosition
from game.logic.solve.rules import certified
from game.logic.solve.steps import Rule
from game.text.proofs.explanation import explain
from game.text.proofs.questions import first_stage
from game.text.tokens import spell, tokens_in, upright

from .checks import as_seen, check_words, said
from .positions import all_layouts, drawn, fits, lattice, shuffled, signed, small_game, stalls
from .reader import ProofReader


def hint_for(picture, mines, **options):
    return next_hint(drawn(picture, mines), signed(picture, "F"), **options)


def test_hint_and_do_it_clear_certified_fields_by_the_four_rules_alone():
    random = Random(1)
    sizes = [(9, 9, 10), (8, 8, 14), (16, 16, 40)] * 5 + [(8, 8, 14)] * 60 + [(30, 16, 99)]
    rules = Counter()
    for field in filter(certified, (shuffled(random, *size) for size in sizes)):
        opened, near = field.flood(only(field.start)), field.start
        flags = gather(random.sample(list(each(field.shape.squares & ~opened)), 3))
        reader = ProofReader(field)
        while opened != field.safe:
            position = position_of(field, opened)
            hint = next_hint(position, flags, flags & field.safe, near)
            check_words(hint)
            assert bool(hint.wrong_flag) == bool(flags & field.safe)
            if hint.wrong_flag:
                assert hint.wrong_flag & flags & field.safe
                flags ^= hint.wrong_flag
                continue
            rules[hint.rule] += 1
            assert not (hint.safe | hint.mined) & (opened | flags)
            reader.check(hint)
            flags |= hint.mined
            opened |= field.flood(hint.safe)
            near = first(hint.safe | hint.mined)
    assert set(rules) == {Rule.SATISFIED, Rule.FULL, Rule.COMPARE, Rule.COUNTER}


def test_hints_prove_all_that_brute_force_can_and_only_then_guess():
    random = Random(2)
    rules = Counter()
    for _ in range(1500):
        field, position = small_game(random)
        layouts, reader = all_layouts(position), ProofReader(field)
        flags = 0
        while (hint := next_hint(position, flags)) and hint.mined:
            reader.check(hint)
            flags |= hint.mined
        if hint is None:
            assert layouts == [flags] == [position.covered]
            continue
        rules[hint.rule] += 1
        check_words(hint)
        if hint.rule is not Rule.GUESS:
            reader.check(hint)
            continue
        odds = [
            sum(holds(mines, square) for mines in layouts) / len(layouts)
            for square in each(position.covered & ~flags)
        ]
        assert 0 < min(odds) == hint.odds and max(odds) < 1
        assert [holds(mines, hint.best) for mines in hint.layouts] == [False, True]
        assert set(hint.layouts) <= set(layouts)
    assert set(rules) == set(Rule) - {Rule.FULL, Rule.HIT, Rule.RUN}


def test_deep_hints_from_real_play_are_sound_and_follow_page_by_page():
    random = Random(3)
    kinds = Counter()
    for size in [(30, 16, 99)] * 4 + [(9, 9, 20)] * 150:
        field = shuffled(random, *size)
        for position, flags in stalls(random, field):
            hint = next_hint(position, flags)
            check_words(hint)
            if hint.rule is Rule.GUESS:
                for mines in hint.layouts:
                    assert fits(position, mines) and mines.bit_count() == position.mine_total
            else:
                assert hint.rule is Rule.DEEP
                ProofReader(field).check(hint)
                kinds[hint.method, hint.counts_mines] += 1
    assert len(kinds) == 4


def test_an_impossible_position_gets_a_hint_or_a_refusal_and_never_a_crash():
    random = Random(4)
    refused = 0
    for _ in range(1500):
        field, position = small_game(random)
        position = position._replace(mine_total=max(0, field.mine_total + random.randint(-1, 1)))
        for square in random.sample(sorted(position.numbers), min(1, len(position.numbers))):
            position.numbers[square] = min(8, abs(position.numbers[square] + random.randint(-1, 1)))
        try:
            next_hint(position, gather(s for s in each(position.covered) if random.random() < 0.3))
        except ImpossiblePosition:
            refused += 1
            assert not all_layouts(position)
    assert refused > 400


def test_a_guess_marks_only_the_squares_in_which_its_layouts_differ():
    told = explain(hint_for("#1#-1F", 2))
    assert [(s.marks.supposed_safe, s.marks.supposed_mines) for s in told.layouts] == [
        (1, 4),
        (4, 1),
    ]


def test_the_standard_comparison():
    hint = hint_for("###-- 12---", 2)
    assert (hint.clues, hint.shared, hint.mined) == (0b11 << 6, 0b011, 0b100)
    assert spell(explain(hint).summary.text, upright(hint.position.shape)) == (
        "The 2 (row 2, column 2) needs 2 mines. "
        "The 1 (row 2, column 1) allows only 1 mine in (row 1, columns 1 and 2). "
        "So (row 1, column 3) is a mine. Pattern: 1-2."
    )
    assert as_seen(first_stage(hint).text) == (
        "Compare the [1] and the [2]. How many mines fit where they overlap? "
        "Press Hint again for the answer."
    )


def test_two_numbers_alike_are_told_apart_by_their_rings():
    needy, _, other, _ = tokens_in(explain(hint_for("### 11-", 1)).summary.text)
    assert needy.face == other.face and 0 != needy.ring != other.ring != 0


@pytest.mark.parametrize(
    ("picture", "mines", "words"),
    [
        ("0#", 0, "The [0] touches no mines. So [s] is safe."),
        ("1#", 1, "The [1] touches only 1 covered square. So [m] is a mine."),
        ("#2#", 2, "The [2] touches only 2 covered squares. So [mm] are mines."),
        ("1F2#", 2, "The [2] still needs 1 mine, and has only 1 square left."),
        ("1F1##", 2, "The [1] already touches its mine: [f]. So [s] is safe."),
        ("### 11-", 1, "The [1] needs 1 mine, in one of [//]. That gives the [1] all its mines."),
        ("1F#", 1, "The field’s only mine is found. So [s] is safe."),
        ("1F##", 3, "The field has 2 mines left, and only 2 squares to hold them."),
        ("##", 0, "This field has no mines."),
        ("#1##", 2, "That leaves 1 mine for the only other square."),
        ("#1##", 1, "The field has 1 mine left. The [1] needs 1 mine, in one of [//]."),
        ("## ##", 1, "Nothing is open yet"),
        ("#1#", 1, "you must guess"),
    ],
)
def test_sentences_suit_the_numbers(picture, mines, words):
    assert words in said(hint_for(picture, mines))


@pytest.mark.parametrize(
    ("picture", "pattern", "answer"),
    [
        ("##### -121-", "1-2-1", "s*s*s -----"),
        ("-# 1# 2# 1# -#", "1-2-1", "-s -* -s -* -s"),
        ("-1221- ######", "1-2-2-1", "------ ss**ss"),
        ("-##### --221- 1F----", "1-2-1", "-s*s*s ------ ------"),
    ],
)
def test_patterns_are_named_and_solved_whole(picture, pattern, answer):
    hint = hint_for(picture, answer.count("*") + picture.count("F"))
    assert (hint.rule, hint.pattern) == (Rule.COMPARE, pattern)
    assert said(hint).endswith(f": {pattern}.")
    assert (hint.safe, hint.mined) == (signed(answer, "s"), signed(answer, "*"))


def test_numbers_that_merely_read_1_2_1_are_not_called_the_pattern():
    assert hint_for("##### -121- #####", 2).pattern is None


def test_the_end_of_a_row_is_safe_because_of_the_mine_count():
    hint = hint_for("#1#1#", 1)
    assert (hint.rule, hint.safe, hint.clues) == (Rule.DEEP, 0b10000, 0b00010)
    assert hint.counts_mines


def test_the_nearest_of_the_simplest_steps_is_chosen():
    picture = "1#-###-#1 ---12----"
    assert hint_for(picture, 4, near=3).mined == 1 << 1
    assert hint_for(picture, 4, near=5).mined == 1 << 7


def test_a_mine_is_proven_before_the_step_that_rests_on_it():
    assert hint_for("1#1#", 1).rule is Rule.FULL
    assert hint_for("1F1#", 1).rule is Rule.SATISFIED


def test_an_unproven_flag_is_not_trusted():
    hint = hint_for("F1#", 1)
    assert (hint.rule, hint.best, hint.odds) == (Rule.GUESS, 2, 0.5)
    assert said(hint_for("F## 12-", 2)).endswith(
        "The flag [f] is not proven, so it does not count."
    )


def test_a_flag_known_to_be_right_is_not_offered_as_the_guess():
    assert hint_for("#1#F-F-F", 2).best in (3, 5, 7)
    assert hint_for("#1#F-F-F", 2, wrong_flags=0).best in (0, 2)


def test_a_wrong_flag_is_named_with_its_proof_even_when_nobody_looked_at_the_mines():
    hint = hint_for("1#1F", 1)
    assert (hint.rule, hint.wrong_flag, hint.safe) == (Rule.SATISFIED, 1 << 3, 1 << 3)
    assert said(hint).startswith("The flag [x] is wrong. The [1] already touches its mine: [g].")
    summary, pages, _ = explain(hint)
    assert [speech.marks.mined for speech in (summary, *pages)] == [0b10] * 2
    assert not first_stage(hint).marks.answer


def test_a_wrong_flag_that_the_numbers_cannot_expose_is_named_plainly():
    hint = hint_for("F1#", 1, wrong_flags=1)
    assert (hint.wrong_flag, hint.safe, hint.best) == (1, 0, None)
    assert "the numbers cannot show that yet" in said(hint)


def test_nothing_is_left_once_every_mine_is_flagged_and_the_rest_open():
    assert hint_for("1F", 1) is None
    assert hint_for("0", 0) is None


def test_the_work_limit_is_said_and_not_called_a_guess():
    _, position = lattice(Random(3), 30, 24)
    hint = next_hint(position)
    assert hint.reason is Plain.TOO_TANGLED and "too tangled" in said(hint)
    assert (hint.best, hint.safe, hint.mined) == (None, 0, 0)


def test_a_mine_that_was_hit_is_flagged_first_and_then_counted_on():
    assert hint_for("#1#", 1).best == 0
    assert said(hint_for("#1#", 1, hit=1)) == "You have hit [m], so it is a mine."
    hint = hint_for("F1#", 1, hit=1)
    assert (hint.safe, hint.unproven_flags) == (0b100, 0)
