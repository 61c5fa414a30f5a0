"""The project as a table: levels and their boxes are its rows, and their fields its columns."""
