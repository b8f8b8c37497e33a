from django.urls import path

from games.features.tour import views

urlpatterns = [
    path("tour/", views.tour, name="tour"),
]
