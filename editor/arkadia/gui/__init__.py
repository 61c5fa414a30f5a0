"""The window. It shows things and takes input; rules and file formats live below it."""
