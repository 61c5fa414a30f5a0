"""Opening and saving the project, following changes on disk, and recovery after a crash."""
