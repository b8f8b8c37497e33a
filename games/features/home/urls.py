from django.urls import path

from games.features.home import views

urlpatterns = [
    path("", views.home, name="home"),
    path("play/", views.play, name="play"),
    path("play/preview/", views.preview, name="preview"),
    path("tables/new/", views.new_table, name="new_table"),
]
