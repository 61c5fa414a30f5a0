"""The JSON files that other runtimes read: bundles, levels, replays and match logs."""
