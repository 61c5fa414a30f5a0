"""Shapes, paths and distances."""
