"""Declaring the custom properties of a project."""
