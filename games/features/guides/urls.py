from django.urls import path

from games.features.guides import views

urlpatterns = [
    path("how-to-play/", views.guide, name="how_to_play"),
    path("how-to-play/<slug:game>/", views.guide, name="game_guide"),
    path("translations/", views.translations, name="translations"),
]
