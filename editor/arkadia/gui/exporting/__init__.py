"""Exporting a bundle, playing it in a browser, and printing."""
