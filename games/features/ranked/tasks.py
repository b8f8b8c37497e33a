from games.features.ranked import actions
from infra.ticker import every

every(seconds=1)(actions.seat_those_due)
