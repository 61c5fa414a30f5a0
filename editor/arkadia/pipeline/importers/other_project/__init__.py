"""Bringing a level, or pasted items, from another project. Nothing that is here already is ever replaced."""
