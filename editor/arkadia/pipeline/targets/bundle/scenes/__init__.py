"""Boards as pieces that a game can move, hide or animate, with all that it needs to set their text."""
