from games.features.moderation import actions
from infra.ticker import every

every(seconds=20)(actions.end_locks)
