"""Playing a board, keeping replays, solving, and reviewing replays that differ."""
