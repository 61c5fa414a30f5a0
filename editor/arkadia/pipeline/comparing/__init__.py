"""Comparing two versions of a project: what changed, what follows from it, and a report of both."""
