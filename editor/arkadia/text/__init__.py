"""The text that players read: its keys, its sentences, and its translations."""
