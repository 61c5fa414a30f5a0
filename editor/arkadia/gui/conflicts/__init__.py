"""Resolving what git could not merge."""
