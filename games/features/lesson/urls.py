from django.urls import path

from games.features.lesson import views

urlpatterns = [
    path("lesson/", views.start, name="lesson"),
    path("lesson/decline/", views.decline, name="decline_lesson"),
]
