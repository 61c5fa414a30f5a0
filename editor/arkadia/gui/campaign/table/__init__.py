"""The Campaign workspace's table of every level, mission and adventure."""
