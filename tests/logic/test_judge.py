from random import Random

import pytest

from game.engine.attempt import Attempt
from game.engine.moves import Act, Move
from game.engine.position import position_of
from game.engine.rows import field_from_rows
from game.engine.squares import each, gather, holds
from game.logic.prove.judge import MoveKind, judge, verdict
from game.logic.prove.proofs import proof_of
from game.logic.solve.exact import proven
from game.text.proofs.verdicts import tell_verdict

from .checks import as_seen
from .positions import drawn, lattice, shuffled, signed, small_game
from .reader import ProofReader


@pytest.mark.parametrize(
    ("picture", "mines", "targets", "judgement"),
    [
        ("1#1#", 1, "...x", (MoveKind.PROVEN, 0, 0)),
        ("#1#1#", 1, "x...x", (MoveKind.PROVEN, 0, 0)),
        ("###", 1, "x..", (MoveKind.PROVEN, 0, 0)),
        ("1#1#", 1, ".x.x", (MoveKind.AGAINST_PROOF, 1, 0)),
        ("1#-#1#", 2, ".x....", (MoveKind.AGAINST_PROOF, 1, 0.5)),
        ("0##1#", 1, "....x", (MoveKind.GUESS_PAST_PROOF, 0.5, 0)),
        ("#1#####", 2, "x......", (MoveKind.FORCED_GUESS, 0.5, 0.25)),
    ],
)
def test_a_move_is_judged_by_what_could_be_seen(picture, mines, targets, judgement):
    assert judge(drawn(picture, mines), signed(targets, "x")) == judgement


def test_past_the_work_limit_a_move_is_not_judged():
    field, position = lattice(Random(3), 30, 24)
    hit = field.mines & -field.mines
    assert judge(position, hit) == (MoveKind.UNKNOWN, None, None)


def played(row, *moves):
    """On a field of one row, a bare number opens that square."""
    moves = [move if isinstance(move, Move) else Move(Act.OPEN, move) for move in moves]
    return Attempt(field_from_rows([row]), moves)


@pytest.mark.parametrize(
    ("row", "opens", "words", "proofs"),
    [
        (".*..", (0, 2, 1), "was a mine. Another square was provably safe.", [(0, 2), (8, 0)]),
        (".*-*..", (0, 4, 1), "You could have known that this was a mine.", [(0, 2)]),
        ("*...", (1, 0), "There was no need to guess", [(8, 0)]),
        ("*..", (1, 0), "Bad luck: you had to guess. This square’s chance of a mine was 50%", []),
        ("*..*...", (1, 0), "at 25% risk. With best play it wins 62% of the time", []),
    ],
)
def test_the_verdict_on_a_loss(row, opens, words, proofs):
    found = verdict(played(row, *opens))
    assert words in tell_verdict(found)
    assert [(proof.safe, proof.mined) for proof in found.proofs] == proofs


def test_a_chord_that_hits_a_mine_is_blamed_on_the_wrong_flag():
    found = verdict(played("*..", 1, Move(Act.FLAG, 2), Move(Act.CHORD, 1)))
    assert as_seen(tell_verdict(found)) == "The flag [x] was wrong, so the chord opened a mine."
    assert [proof.wrong_flag for proof in found.proofs] == [0b100]


def test_a_mine_that_is_hit_twice_was_no_guess_the_second_time():
    found = verdict(played("*..", 1, 0, Move(Act.REWIND), 0))
    assert found.judgement.kind is MoveKind.AGAINST_PROOF


def test_a_proof_does_not_explain_mines_that_the_player_has_flagged():
    position = drawn("1#1#", 1)
    assert len(proof_of(position, 3).earlier) == 1
    assert proof_of(position, 3, flags=0b10).earlier == ()


def test_every_proven_square_has_a_proof_that_stands_on_its_own_pages():
    random = Random(1)
    games = [small_game(random) for _ in range(400)]
    for _ in range(15):
        field = shuffled(random, 9, 9, 18)
        opened = gather(square for square in each(field.safe) if random.random() < 0.4)
        games.append((field, position_of(field, field.flood(opened))))
    for field, position in games:
        safe, mined, _ = proven(position)
        flags = gather(square for square in each(mined) if random.random() < 0.3)
        for square in each(position.covered):
            proof = proof_of(position, square, flags)
            assert (proof is not None) == holds(safe | mined, square)
            if proof:
                assert holds(proof.safe & safe | proof.mined & mined, square)
                ProofReader(field).check(proof)
