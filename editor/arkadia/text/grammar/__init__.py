"""Genders, further forms and variants: what a language adds so that its sentences agree."""
