"""A whole match, for two to five players at one computer."""
