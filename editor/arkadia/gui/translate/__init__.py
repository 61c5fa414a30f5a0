"""Translating the project's text, and exchanging it with translators."""
