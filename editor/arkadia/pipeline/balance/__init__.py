"""Measuring how hard boards are, and reporting it."""
