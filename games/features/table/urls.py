from django.urls import path

from games.features.table import room, views

urlpatterns = [
    path("tables/<code:code>/", views.table, name="table"),
    path("tables/<code:code>/join/", room.join, name="join"),
    path("tables/<code:code>/connect/", room.connect, name="connect"),
    path("tables/<code:code>/rules/", room.rules, name="rules"),
    path("tables/<code:code>/start/", room.start, name="start"),
    path("tables/<code:code>/remove/", room.remove, name="remove"),
    path("tables/<code:code>/report/", views.report, name="report"),
    path("tables/<code:code>/leave/", views.leave, name="leave"),
]
