"""Safe reading and writing of any file: whole writes, the journal, locks and scratch folders."""
