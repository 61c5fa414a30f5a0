"""Running many replays: finding them, judging each, and writing up the results."""
