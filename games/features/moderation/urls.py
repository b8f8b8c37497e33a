from django.urls import path

from games.features.moderation import views

urlpatterns = [
    path("tables/<code:code>/nuisance/", views.at_table, name="nuisance_at_table"),
    path("nuisances/<path:name>/", views.on_profile, name="nuisance_on_profile"),
    path("me/blocked/", views.blocked, name="blocked"),
    path("me/understood/", views.acknowledge, name="acknowledge"),
]
