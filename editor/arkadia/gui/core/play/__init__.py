"""What Playtest and Match share: drawing as a player, and showing a verdict."""
