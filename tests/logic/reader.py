"""An independent reader of hints. It shares no code or geometry with the solver.

It sees what a player sees, the English sentences and the marks, and checks each sentence against
the clues named so far. A sentence that it does not know is a failure.
"""

import re

from game.text.proofs.explanation import explain
from game.text.tokens import split

from .checks import as_seen, check_words
from .plain_clues import PlainBoard
from .plain_counts import clues_by_place, follows, possible, some_sum_proves

_SENTENCES = []


class ProofReader:
    def __init__(self, field):
        self.board = PlainBoard(field)

    def check(self, hint):
        """The hint's flags are taken as mines, unless it doubts them or proves them."""
        places = self.board.places
        self.covered = places(hint.position.covered)
        self.flags = places(hint.flags & ~hint.unproven_flags & ~hint.mined) & self.board.mines
        self.clues = clues_by_place(self.board, self.covered, places(hint.flags))
        self.counter = next(clue for clue in self.clues.values() if clue.kind == "counter")
        check_words(hint)
        safe, mined = set(), set(self.flags)
        for step in (*hint.earlier, hint):
            assert places(step.given.safe) <= safe and places(step.given.mined) <= mined
            self._check_claim(step)
            self._check_pages(step._replace(earlier=()))
            safe, mined = safe | places(step.safe), mined | places(step.mined)

    def has_a_count(self):
        """In the position that was last checked."""
        return some_sum_proves(self.clues.values(), self.covered - self.flags, self.flags)

    def marked(self, places, counter):
        return [clue for at, clue in self.clues.items() if places >> at & 1] + [
            self.counter
        ] * counter

    def _check_claim(self, hint):
        places = self.board.places
        claim = places(hint.safe), places(hint.mined)
        mined = self.flags | places(hint.given.mined)
        unknown = self.covered - mined - places(hint.given.safe)
        clues = self.marked(hint.places, hint.counts_mines)
        assert any(claim) and claim[0].isdisjoint(self.board.mines) and claim[1] <= self.board.mines
        assert len(clues) == hint.clue_count and follows(clues, unknown, mined, *claim)
        if hint.method == "count" and len(clues) > 1:
            assert not some_sum_proves(clues, unknown, mined, most=min(3, len(clues) - 1))

    def _check_pages(self, hint):
        summary, pages, _ = explain(hint)
        assert hint.method != "count" or len(pages) <= 2
        thought = _Thought(self, hint)
        for page in pages or [summary]:
            thought.read(page)
        claim = self.board.places(hint.safe), self.board.places(hint.mined)
        assert (thought.safe, thought.mined) == claim and not thought.supposed, as_seen(page.text)


class _Thought:
    """What a reader holds in mind, from the first page of one proof to its last."""

    def __init__(self, reader, hint):
        self.reader, self.places = reader, reader.board.places
        self.given_safe = self.places(hint.given.safe)
        self.given_mined = reader.flags | self.places(hint.given.mined)
        self.safe, self.mined = set(), set()  # concluded, or supposed
        self.supposed = []  # how things stood before each open supposition, and what it was
        self.named = []
        self.sums = {}
        self.has_failed = False

    def read(self, page):
        marks = page.marks
        self.on_show = self.reader.marked(marks.clues, marks.counter)
        self.named = [clue for clue in self.named if clue in self.on_show and not self.supposed]
        # Within a page, each sentence is about how things stood when it began.
        self.before = self.safe | self.given_safe, self.mined | self.given_mined
        tokens, text, (safe, mined) = [], "", self.before
        for part in split(page.text):
            if isinstance(part, str):
                text += part
            elif text.endswith("@"):
                tokens[-1].append(part)
            else:
                text += "@"
                tokens.append([part])
        for sentence in text.removesuffix(".").split(". "):
            count = sentence.count("@")
            self._read_sentence(sentence, tokens[:count], as_seen(page.text))
            del tokens[:count]
            safe, mined = safe | self.safe, mined | self.mined
        if not re.search("This part|marked clues take", text):
            assert self.places(marks.supposed_safe) <= safe, text
            assert self.places(marks.supposed_mines) <= mined, text

    def _read_sentence(self, sentence, tokens, page):
        rule, found = next(
            ((rule, found) for form, rule in _SENTENCES if (found := form.fullmatch(sentence))),
            (None, None),
        )
        assert rule, f"unknown: {sentence}"
        self.subjects, self.groups = [], []
        for row in tokens:
            if row[0].spot or row[0].face.isdigit():
                self.subjects.append([self._clue(token) for token in row])
            else:
                self.groups.append([self.places(token.squares) for token in row])
        self.group = set().union(*self.groups[0]) if self.groups else set()
        if "field" in sentence:
            self.subjects.insert(0, [self.reader.counter])
        if self.subjects:
            self.subject = self.subjects[0][0]
        self.named += [clue for row in self.subjects for clue in row]
        self.named = list({id(clue): clue for clue in self.named}.values())
        values = (int(v) if v and v.isdigit() else v for v in found.groups())
        assert rule(self, *values), f"false: {sentence}\nin: {page}"

    def _clue(self, token):
        clue = self.reader.clues[token.squares.bit_length() - 1]
        assert clue in self.on_show
        assert clue.kind == "counter" or (token.shows if token.spot else token.face) == (
            "" if clue.shown is None else str(clue.shown)
        )
        assert not token.spot or token.face.startswith(clue.kind)
        assert not token.spot or clue.kind == "counting" or self.places(token.spot) <= clue.squares
        return clue

    @property
    def unknown(self):
        return self.reader.covered - self.before[0] - self.before[1]

    def counts(self, group, clues=None):
        return possible(self.named if clues is None else clues, self.unknown, self.before[1], group)

    def free(self, clue=None):
        return (clue or self.subject).squares & self.unknown

    def found(self, clue=None):
        return (clue or self.subject).squares & self.before[1]

    def lacks(self, clue=None):
        """The counts that a clue allows among its free squares, room or no room."""
        found = len(self.found(clue))
        return {count - found for count in (clue or self.subject).counts if count >= found}

    def fits(self, clue=None):
        return {count for count in self.lacks(clue) if count <= len(self.free(clue))}

    def conclude(self, squares, as_mines):
        (self.mined if as_mines else self.safe).update(squares)
        return squares <= self.unknown and self.counts(squares) == {len(squares) * as_mines}

    def fail(self):
        self.has_failed = True
        return bool(self.supposed) and not self.counts(set(), self.on_show)

    def take_back(self, squares, was_mine):
        self.safe, self.mined, supposition = self.supposed.pop()
        (self.safe if was_mine else self.mined).update(squares)
        self.before = self.safe | self.given_safe, self.mined | self.given_mined
        has_failed, self.has_failed, self.was_mine = self.has_failed, False, was_mine
        return has_failed and supposition == (squares, was_mine)


def _says(*forms):
    """# is a count, and @ a row of tokens. A word in (a|b) is passed on too."""

    def note(rule):
        for form in forms:
            form = form.replace("#", r"(\d+)").replace("mine*", "mines?")
            _SENTENCES.append((re.compile(form.replace("square*", "squares?")), rule))
        return rule

    return note


@_says(r"Suppose @ is (a mine|safe)")
def _suppose(t, what):
    t.supposed.append((set(t.safe), set(t.mined), (t.group, what != "safe")))
    is_open = t.group <= t.unknown and len(t.group) == 1
    (t.safe if what == "safe" else t.mined).update(t.group)
    t.before = t.safe | t.given_safe, t.mined | t.given_mined
    return is_open


@_says("That case fails")
def _case_fails(t):
    t.is_turning = True
    return t.has_failed


@_says(r"(?:So|And) @ (?:is|are|would be) (safe|a mine|mines)")
def _so(t, what):
    if vars(t).pop("is_turning", False):
        return t.take_back(t.group, what == "safe")
    return t.conclude(t.group, what != "safe")


@_says(r"So @ cannot be (a mine|safe)")
def _denial(t, what):
    return t.take_back(t.group, what != "safe")


@_says("The same goes for @")
def _likewise(t):
    """The claim as a whole is checked against its clues."""
    (t.safe if t.was_mine else t.mined).update(t.group)
    return True


@_says(r"That leaves none for @, so (?:it is|they are) safe", "No run that fits reaches @")
@_says("A mine on (?:any of )?@ would make one run")
def _ruled_out(t):
    return t.conclude(t.group, False)


@_says("Every run that fits covers @", "Every way to keep them apart uses @")
def _ruled_in(t):
    return t.conclude(t.group, True)


@_says(r"Its mines lie (together|apart), .*")
def _lying(t, how):
    return t.subject.order and t.subject.together == (how == "together")


@_says("The @ needs # (more )?mine*", "The field has # mine*() left")
def _needs(t, count, more):
    counts = t.fits() if t.subject.kind == "liar" else t.lacks()
    return counts == {count} and (more == "" or bool(more) == bool(t.found()))


@_says("The @ still needs at least # mine*")
def _needs_at_least(t, count):
    return min(t.fits()) == count


@_says("The @ can still take at most # mine*")
def _takes_at_most(t, count):
    return max(t.fits()) == count


@_says("The @ (?:touches|has) no mines", "This field has no mines")
def _has_none(t):
    return t.subject.counts == {0}


@_says("The field has no mines left", "The field’s only mine is found")
def _none_left(t):
    return t.lacks() == {0}


@_says("All # of the field’s mines are found")
def _all_found(t, count):
    return t.subject.counts == {count} == {len(t.found())}


@_says(r"The @ already (?:touches|has) its (?:# )?mine*: @", "The @ has two already: @()")
def _is_met(t, count):
    count = 2 if count == "" else count or 1
    return t.fits() == {0} and t.group == t.found() and len(t.group) == count


@_says("Each of @ (already touches all its mines|has just enough squares left for its mines)")
def _are_all(t, what):
    return all(t.lacks(c) == {len(t.free(c)) if "enough" in what else 0} for c in t.subjects[0])


@_says("The @ touches only # covered square*")
def _is_full(t, count):
    return len(t.subject.squares & t.reader.covered) == count


@_says("The @ still needs # mine*, and has only # square* left")
@_says("The field has # mine* left, and only # square* to hold (?:it|them)")
def _is_just_full(t, count, room):
    return t.fits() == {count} and len(t.free()) == room


@_says("The @ has none yet, and only one square left")
def _last_of_block(t):
    return not t.found() and len(t.free()) == 1


@_says("The @ needs # (?:more )?mine*, (?:in one of|all among) @")
def _needs_among(t, count):
    return min(t.fits()) == count and t.free() == t.group


@_says("At least # of them (?:is|are) in @", "Together, @ must put at least # mine* in @")
@_says("The @ needs at least # mine* in @")
def _at_least(t, count):
    return min(_bound(t)) >= count


@_says("The @ allows only # (?:more )?mine* in @", "Together, @ allow only # mine* in @")
@_says("That leaves the @ at most # mine* for @")
def _at_most(t, count):
    return max(_bound(t)) <= count


def _bound(t):
    """In a chain a bound rests on those before it. A count that fails is never a chain."""
    return t.counts(t.group) or t.counts(t.group, t.subjects[0] if t.subjects else [t.subject])


@_says("Each of @ gives it at most # mine*, in @")
def _each_gives(t, count):
    return _each(t, lambda counts: max(counts) == count)


@_says("Each of @ must put at least # mine* in its part of @")
def _each_puts(t, count):
    return _each(t, lambda counts: min(counts) == count)


def _each(t, holds):
    clues, groups = t.subjects[0], t.groups[0]
    return len(clues) == len(groups) and all(
        any(group <= clue.squares and holds(t.counts(group, [clue])) for clue in clues)
        for group in groups
    )


@_says("The numbers @ share no square, and together need # mine*")
def _need_together(t, count):
    free = [t.free(clue) for clue in t.subjects[0]]
    is_apart = sum(map(len, free)) == len(set().union(*free))
    return is_apart and sum(min(t.fits(clue)) for clue in t.subjects[0]) == count


@_says("That leaves # mine* to find, and only @ can give (?:it|them)")
def _lacking(t, count):
    return count == t.sums["need"] - t.sums["give them at most"] >= len(t.group)


@_says("Added up, @ (need|give them at most) # mine*(?:, in @)?")
def _added(t, verb, count):
    t.sums[verb] = count
    return sum((min if verb == "need" else max)(t.fits(clue)) for clue in t.subjects[0]) == count


@_says("The other (?:# are among|is in one of) @")
def _the_rest(t, count):
    return t.counts(t.group) == {count or 1}


@_says("That leaves # mine* for the (?:only|#) other square*")
def _one_each(t, count, room):
    needy = max(t.named, key=lambda clue: len(t.free(clue)))
    rest = t.free(needy).difference(*(c.squares for c in t.named if c is not needy))
    return t.counts(rest) == {count} == {len(rest)} == {room or 1}


@_says("That gives the @ all its mines", "That gives the @ and the @ their mines")
def _completes(t):
    return all(t.counts(t.free(clue)) == {max(t.fits(clue))} for (clue,) in t.subjects)


@_says("The @ (has no other squares, so it|also) takes all the mines of @")
def _takes_all(t, how):
    theirs = set().union(*map(t.free, t.subjects[1]))
    return t.counts(theirs - t.free()) == {0} and (how == "also" or t.free() <= theirs)


@_says("The @ needs 2 (?:more )?mines, and can share only 1 with the @")
@_says("The same goes for the @ and the @")
def _shares_one(t):
    (two,), (one,) = t.subjects
    return t.lacks(two) == {2} and t.lacks(one) == {1}


@_says("Side by side, they would be too many for the @ or the @")
def _side_by_side(t):
    return all(t.lacks(clue) == {1} for (clue,) in t.subjects)


@_says("The @ has # or # mine*")
def _lies(t, low, high):
    return t.subject.counts == {low, high}


@_says("The @ can only mean 1")
def _zero_lies(t):
    return t.subject.counts == {1}


@_says("The @ has no room for #, so it means #")
def _lies_high(t, high, low):
    return _lies(t, low, high) and len(t.found() | t.free()) < high


@_says("The @ is past # already, so it means #")
def _lies_low(t, low, high):
    return _lies(t, low, high) and len(t.found()) > low


@_says("(Every 2×2 block has a mine|No three mines lie .*)")
def _rule(t, rule):
    rules = t.reader.board.rules
    return rules.quad if "block" in rule else rules.no_three


@_says("The @ counts the mines within two steps of it")
def _counts_far(t):
    return t.subject.kind == "counting"


@_says("But now the @ touches # mine*")
def _touches(t, count):
    return len(t.found()) == count and t.fail()


@_says("But it has (?:only # square*|no square) left")
def _short_of_room(t, room):
    return len(t.free()) == (room or 0) and t.fail()


@_says("But the @ has (?:only #|no) other square*")
def _short_elsewhere(t, room):
    rest = t.free().difference(*(c.squares for c in t.on_show if c is not t.subject))
    return len(rest) == (room or 0) and t.fail()


@_says("But that puts three mines in a line: @")
def _three_in_a_line(t):
    return t.group == t.on_show[0].squares and t.fail()


@_says("But that gives the @ too many mines", "But that is more mines than the field has")
def _overfilled(t):
    return not t.lacks() and t.fail()


@_says("But now the mines of the @ cannot lie (together|apart)")
def _lies_wrong(t, how):
    return _lying(t, how) and t.fail()


@_says("But that is too many for the @", "That is too many", "But now it cannot have that many")
@_says("But that leaves the @ without a mine", "The rest (?:do not fit|have nowhere) .*")
@_says("Then every way to place the mines .*", "Every way to satisfy the marked clues .*")
def _fails(t):
    return t.fail()


@_says("(?:This part takes|The marked clues take) at (least|most) # mine*(?:, as shown)?")
def _part_takes(t, end, count):
    clues = [clue for clue in t.on_show if clue.kind != "counter"]
    counts = t.counts(set().union(*map(t.free, clues)), clues)
    return (min if end == "least" else max)(counts) == count


@_says("The flags? @ (?:is|are) wrong")
def _wrong_flag(t):
    return t.group.isdisjoint(t.reader.board.mines)


@_says("Now there are two cases", "That is only just enough", "So (?:that|those) square* .*")
@_says("No more mines fit in the shaded squares", "Each shaded group must then hold .*")
@_says("A mine counts twice where .*", "Pattern.*", "The flags? @ .* not proven, .*")
def _leads_on(t):
    """These join sentences that are checked."""
    return True
