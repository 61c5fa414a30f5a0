"""Bringing artwork and other tools' files into a level."""
