from django.urls import path

from games.features.reviews import views

urlpatterns = [
    path("tables/<code:code>/record.json", views.record, name="record"),
    path("tables/<code:code>/rounds/<int:number>/", views.review, name="review"),
    path("tables/<code:code>/rounds/<int:number>/grades/", views.grades, name="grades"),
    path("tables/<code:code>/rounds/<int:number>/play-on/", views.play_on, name="play_on"),
]
