"""Arkadia: level editor and content pipeline. `arkadia.api` is public; every other module is private."""

__version__ = "0.1.0"
