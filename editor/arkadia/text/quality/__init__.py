"""Warnings about a translation that can be used, but looks wrong."""
