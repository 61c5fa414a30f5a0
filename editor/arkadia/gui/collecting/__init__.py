"""Playtests with people: the link, and the plays as they come."""
