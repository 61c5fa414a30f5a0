"""Work across many levels: the table's way to a spreadsheet and back, and searching the whole project."""
