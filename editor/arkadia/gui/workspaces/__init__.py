"""Design and Playtest."""
