"""Background work: progress, cancelling, threads, processes and the cache. None of it knows Qt or the game."""
