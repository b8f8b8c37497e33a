from django.urls import path
from django.views.generic import TemplateView

from games.home import views

urlpatterns = [
    path("", views.home, name="home"),
    path("play/", views.play, name="play"),
    path("how-to-play/", TemplateView.as_view(template_name="home/how_to_play.html"), name="how_to_play"),
]
