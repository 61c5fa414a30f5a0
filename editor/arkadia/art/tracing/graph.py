"""Paths and cuts through a graph, with all its links handled at once."""

from dataclasses import dataclass

import numpy as np

from arkadia.art.tracing.arrays import Indices, Mask, Values

_CUT_ROUNDS = 120


@dataclass(frozen=True, eq=False)
class Graph:
    size: int
    first: Indices
    second: Indices
    """The nodes at the two ends of each link."""

    def total(self, at_first: Values, at_second: Values | None = None) -> Values:
        """For each node, the sum of its links' values. A link may have another value at its second end."""
        at_second = at_first if at_second is None else at_second
        return np.bincount(self.first, at_first, self.size) + np.bincount(self.second, at_second, self.size)

    def distances(self, start: Mask, costs: Values, join: np.ufunc = np.add) -> Values:
        """The cost of the cheapest path to each node. With `join` as np.maximum, only a path's dearest link counts."""
        distances = np.where(start, 0.0, np.inf)
        while True:
            before = distances.copy()
            np.minimum.at(distances, self.second, join(distances[self.first], costs))
            np.minimum.at(distances, self.first, join(distances[self.second], costs))
            if (before == distances).all():
                return distances

    def components(self, joined: Mask) -> Indices:
        """A label for each node. Nodes that the `joined` links connect have the same one."""
        first, second = self.first[joined], self.second[joined]
        groups = np.arange(self.size)
        while (groups[first] != groups[second]).any():
            np.minimum.at(groups, groups[first], groups[second])
            np.minimum.at(groups, groups[second], groups[first])
            groups = groups[groups]
        return groups

    def links_within(self, members: Mask) -> Mask:
        """The links that have members at both ends."""
        return members[self.first] & members[self.second]

    def joined_to(self, start: Mask, members: Mask) -> Mask:
        """The members that can be reached from `start` through members alone."""
        groups = self.components(self.links_within(members))
        return members & np.isin(groups, groups[start & members])

    def min_cut(self, gains: Values, capacities: Values) -> Mask:
        """The set of nodes whose gains, less the capacities of the links that leave the set, have the greatest sum.

        Gain flows along each link, up to its capacity, to even the nodes out. The nodes left with some are the set.
        Unlike a search for augmenting paths, this needs no loop over nodes.
        """
        degrees = self.total(np.ones(len(capacities)))
        rates = 1 / (degrees[self.first] + degrees[self.second])
        flow = ahead = np.zeros(len(capacities))
        for step in range(_CUT_ROUNDS):
            levels = gains + self.total(-ahead, ahead)
            wanted = ahead + rates * (levels[self.first] - levels[self.second])
            before, flow = flow, np.minimum(np.maximum(wanted, -capacities), capacities)
            ahead = flow + step / (step + 3) * (flow - before)
        return np.asarray(gains + self.total(-flow, flow) > 0)
