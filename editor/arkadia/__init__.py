"""Arkadia: level editor and content pipeline. docs/architecture.md lists what is public; all modules are private."""

__version__ = "0.1.0"
