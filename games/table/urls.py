from django.urls import path

from games.table import views

urlpatterns = [
    path("tables/<code:code>/", views.table, name="table"),
    path("tables/<code:code>/join/", views.join, name="join"),
    path("tables/<code:code>/start/", views.start, name="start"),
    path("tables/<code:code>/remove/", views.remove, name="remove"),
    path("tables/<code:code>/leave/", views.leave, name="leave"),
    path("tables/<code:code>/rematch/", views.rematch, name="rematch"),
]
