from django.urls import path

from games.features.lobby import views

urlpatterns = [
    path("lobby/", views.lobby, name="lobby"),
    path("lobby/listing/", views.listing, name="listing"),
    path("lobby/listing/own/", views.own_listing, name="own_listing"),
    path("tables/", views.find_table, name="find_table"),
]
