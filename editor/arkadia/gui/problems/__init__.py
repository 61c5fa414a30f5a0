"""The list of the project's problems, with their fixes."""
