"""Rows of the table that a benchmark prints."""

import time

import numpy as np

HEADER = "| What | Median | 95th percentile | Target |\n| --- | --- | --- | --- |"


def report(what, values, target=None, unit="ms"):
    median, slow = np.percentile(values, [50, 95])
    verdict = "" if target is None else f"{target:.0f} {unit}{'' if median <= target else ', MISSED'}"
    print(f"| {what} | {median:.1f} {unit} | {slow:.1f} {unit} | {verdict} |", flush=True)


def timed(action, repeats):
    times = []
    for number in range(repeats):
        start = time.perf_counter()
        action(number)
        times.append(1000 * (time.perf_counter() - start))
    return times
