"""Simulated players. Their figures rank levels; they are not measurements of people."""
