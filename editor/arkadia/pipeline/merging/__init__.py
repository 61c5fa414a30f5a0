"""The merge driver that git runs on a project's files, and its installation."""
