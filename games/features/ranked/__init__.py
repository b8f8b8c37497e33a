"""The queue, ratings and the leaderboard."""
