from django.urls import path

from games.features.handover import views

urlpatterns = [
    path("me/elsewhere/", views.offer, name="handover"),
    path("carry-on/<slug:key>/", views.carry_on, name="carry_on"),
]
