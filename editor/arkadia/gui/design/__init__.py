"""Drawing and editing a board: its tools, inspector, item list and sprites."""
