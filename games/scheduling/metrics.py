"""What an operator can watch. Each process counts its own, and serves them only with `--metrics`."""

from prometheus_client import Gauge, Histogram

MOVE_SECONDS = Histogram("sevens_move_seconds", "From a command's arrival to its commit")
BOT_DELAY_SECONDS = Histogram("sevens_bot_delay_seconds", "From a run of bots' turns falling due to its commit")
OVERDUE_MATCHES = Gauge("sevens_overdue_matches", "Matches that fell due over five seconds ago")
