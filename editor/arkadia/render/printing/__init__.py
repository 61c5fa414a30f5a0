"""Pages for the table. Lengths are in millimetres, from the top left of the page."""
