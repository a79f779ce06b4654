"""A chi-squared test of whether outcomes are equally likely."""

from collections import Counter
from math import sqrt


def looks_uniform(samples, outcomes):
    """A fair source fails about once in 30,000 seeds."""
    counts = Counter(samples)
    assert counts.keys() <= set(outcomes)
    expected = counts.total() / len(outcomes)
    assert expected >= 10, "too few samples to judge"
    chi_squared = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    # Wilson and Hilferty's cube root turns chi-squared into a nearly normal score.
    freedom = len(outcomes) - 1
    variance = 2 / (9 * freedom)
    return ((chi_squared / freedom) ** (1 / 3) - 1 + variance) / sqrt(variance) < 4
