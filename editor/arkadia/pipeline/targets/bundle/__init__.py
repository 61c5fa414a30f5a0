"""The bundle that other runtimes load, and the web player that comes with it."""
