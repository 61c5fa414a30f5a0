"""The files that translators send back and forth."""
