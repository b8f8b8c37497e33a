"""Looking back at scored rounds: the replay, the judge's grades, and the match record."""
