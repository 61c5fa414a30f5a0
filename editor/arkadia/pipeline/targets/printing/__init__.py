"""From a project to a PDF for the table."""
