"""Collecting the plays of a playtest from testers' browsers."""
