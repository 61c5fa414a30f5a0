"""The likely ranges, against SciPy and against populations whose truth is known."""

import numpy as np
import pytest
from scipy import stats

from arkadia.model.uncertainty import Interval, effective_size, mean_interval, wilson


@pytest.mark.parametrize("size", [1, 3, 10, 1000])
def test_rates_and_scores_of_all_or_nothing_get_wilsons_interval(size):
    for count in {0, 1, size // 3, size - 1, size}:
        expected = tuple(stats.binomtest(count, size).proportion_ci(method="wilson"))
        assert wilson(count / size, size) == pytest.approx(expected)
        assert mean_interval([1] * count + [0] * (size - count), [1] * size) == pytest.approx(expected)


def test_the_mean_of_many_testers_gets_students_interval():
    scores = np.random.default_rng(0).beta(4, 2, 2000)
    expected = tuple(stats.ttest_1samp(scores, 0).confidence_interval())
    assert mean_interval(list(scores), [1] * len(scores)) == pytest.approx(expected, abs=2e-4)


def test_repeats_add_no_certainty_and_three_who_agree_prove_nothing():
    assert [effective_size(each) for each in ([1, 1, 1], [50, 50, 50], [3, 1])] == [3, 3, 1.6]
    low, high = mean_interval([0.5] * 3, [1] * 3)
    assert low < 0.2 and high > 0.8
    assert mean_interval([0.5] * 3, [50] * 3) == pytest.approx((low, high))


@pytest.mark.parametrize("testers", [3, 10, 30])
@pytest.mark.parametrize(("a", "b"), [(5, 5), (0.5, 0.5), (2, 0.4)])
def test_the_range_of_a_mean_holds_the_truth_19_times_in_20(testers, a, b):
    rng, held = np.random.default_rng(1), 0
    for _ in range(300):
        skills, attempts = rng.beta(a, b, testers), rng.integers(1, 6, testers)
        low, high = mean_interval(list(rng.binomial(10 * attempts, skills) / 10 / attempts), attempts.tolist())
        held += low <= a / (a + b) <= high
    assert held >= 0.93 * 300


def test_only_ranges_that_do_not_overlap_have_a_gap():
    assert [Interval(3, 5).gap_to(Interval(*other)) for other in ((0, 1), (4, 9), (8, 9), (0, 9))] == [2, 0, -3, 0]
