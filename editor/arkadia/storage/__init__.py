"""Reading and writing a project's files, and the JSON that other runtimes read."""
