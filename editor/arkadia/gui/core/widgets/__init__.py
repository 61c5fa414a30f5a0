"""Parts with no knowledge of projects."""
