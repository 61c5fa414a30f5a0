"""The project's PO files, and the files that translators send back and forth."""
