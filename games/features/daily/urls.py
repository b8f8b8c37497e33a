from datetime import date

from django.urls import path, register_converter

from games.features.daily import views


class DayConverter:
    regex = r"\d{4}-\d\d-\d\d"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return str(value)


register_converter(DayConverter, "day")

urlpatterns = [
    path("daily/", views.daily, name="daily"),
    path("daily/play/", views.play, name="play_daily"),
    path("daily/board.json", views.board, name="daily_board"),
    path("daily/<day:day>/", views.daily, name="daily"),
    path("daily/<day:day>/play/", views.play, name="play_daily"),
    path("daily/<day:day>/board.json", views.board, name="daily_board"),
]
