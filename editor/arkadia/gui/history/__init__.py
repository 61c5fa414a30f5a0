"""Comparing the open level with its saved file or with a commit."""
