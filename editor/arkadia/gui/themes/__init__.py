"""Editing the theme of the campaign and of its worlds."""
