from games.features.reviews.actions import grades_group
from infra.realtime.changes import ChangesConsumer
from infra.realtime.closing import Close, CloseCode


class GradesConsumer(ChangesConsumer):
    """Says that the judge has finished with one of a seat's rounds."""

    def group(self) -> str:
        route = self.scope["url_route"]["kwargs"]
        if not route["code"].isascii() or route["position"] > 9:
            raise Close(CloseCode.NO_SUCH_TABLE, "There is no such seat.")
        return grades_group(**route)
