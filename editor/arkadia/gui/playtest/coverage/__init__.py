"""Coverage in Playtest: the panel, the overlay, and generating replays."""
