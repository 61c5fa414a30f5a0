"""Paths and cuts through a graph, with all its links handled at once."""

from dataclasses import dataclass

import numpy as np

from arkadia.art.tracing.arrays import Flags, Indices, Values

_CUT_ROUNDS = 120


@dataclass(frozen=True, eq=False)
class Graph:
    size: int
    first: Indices
    second: Indices
    """The nodes at the two ends of each link."""

    def total(self, at_first: Values, at_second: Values | None = None) -> Values:
        """For each node, the sum over its links."""
        at_second = at_first if at_second is None else at_second
        return np.bincount(self.first, at_first, self.size) + np.bincount(self.second, at_second, self.size)

    def distances(self, start: Flags, costs: Values, join: np.ufunc = np.add) -> Values:
        """The cheapest way to each node. With `np.maximum` to join them, a way costs what its dearest link does."""
        distances = np.where(start, 0.0, np.inf)
        while True:
            before = distances.copy()
            np.minimum.at(distances, self.second, join(distances[self.first], costs))
            np.minimum.at(distances, self.first, join(distances[self.second], costs))
            if (before == distances).all():
                return distances

    def groups(self, joined: Flags) -> Indices:
        """A number for each node, shared by those that the `joined` links connect."""
        first, second = self.first[joined], self.second[joined]
        groups = np.arange(self.size)
        while (groups[first] != groups[second]).any():
            np.minimum.at(groups, groups[first], groups[second])
            np.minimum.at(groups, groups[second], groups[first])
            groups = groups[groups]
        return groups

    def within(self, members: Flags) -> Flags:
        """The links that have members at both ends."""
        return members[self.first] & members[self.second]

    def joined_to(self, start: Flags, members: Flags) -> Flags:
        groups = self.groups(self.within(members))
        return members & np.isin(groups, groups[start & members])

    def cut(self, gains: Values, ties: Values) -> Flags:
        """The nodes whose gains, less the ties of the links that leave them, are greatest.

        Gain flows along each link, up to its tie, to even the nodes out; those left with some are the minimum cut.
        Unlike a search for augmenting paths, this needs no loop over nodes.
        """
        degrees = self.total(np.ones(len(ties)))
        rates = 1 / (degrees[self.first] + degrees[self.second])
        flow = ahead = np.zeros(len(ties))
        for step in range(_CUT_ROUNDS):
            levels = gains + self.total(-ahead, ahead)
            wanted = ahead + rates * (levels[self.first] - levels[self.second])
            before, flow = flow, np.minimum(np.maximum(wanted, -ties), ties)
            ahead = flow + step / (step + 3) * (flow - before)
        return np.asarray(gains + self.total(-flow, flow) > 0)
