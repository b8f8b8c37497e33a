from django.urls import path
from django.views.generic import TemplateView

from games.views import home, table

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", home.play, name="play"),
    path("how-to-play/", TemplateView.as_view(template_name="how_to_play.html"), name="how_to_play"),
    path("tables/<code:code>/", table.table, name="table"),
    path("tables/<code:code>/leave/", table.leave, name="leave"),
    path("tables/<code:code>/record.json", table.record, name="record"),
]
