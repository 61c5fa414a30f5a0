"""Frozen data: what designers edit, what is played, and what scoring gives back."""
