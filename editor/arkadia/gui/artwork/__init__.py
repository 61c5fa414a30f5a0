"""Placing the artwork, sizing the board, and mirroring or turning a level."""
