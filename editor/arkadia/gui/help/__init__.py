"""Help: the manual, the keys and the meaning of each problem, shown in a window."""
