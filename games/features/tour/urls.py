from django.urls import path

from games.features.tour import character_views, views

urlpatterns = [
    path("tour/", views.tour, name="tour"),
    path("tour/stops.json", views.stops, name="tour_stops"),
    path("tour/<int:number>/play/", views.play, name="play_stop"),
    *character_views.urlpatterns,
]
