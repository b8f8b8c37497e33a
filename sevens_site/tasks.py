from infra.ticker import every
from sevens_site.management.daily_backups import DailyBackups

# A family's laptop may be on for only an hour, so it looks as it starts and a few times in that hour.
every(seconds=1200)(DailyBackups().back_up_if_due)
