"""What git knows of a project. Only marking a conflict as resolved changes the index, and nothing changes a file."""
