"""What replays would notice of a change to their board, and short replays that notice the rest."""
