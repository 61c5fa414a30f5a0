"""Measuring what the replays of a board cover, and writing those that are missing."""
