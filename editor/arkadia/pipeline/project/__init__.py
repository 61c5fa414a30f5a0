"""Making a project, and finding the one that a user has named."""
