from games.features.chat import actions
from infra.ticker import every

every(seconds=600)(actions.delete_old_lines)
