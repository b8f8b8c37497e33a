from games.features.operating import actions
from infra.ticker import every

every(seconds=600)(actions.forget_old_errors)
