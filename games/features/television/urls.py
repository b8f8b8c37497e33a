from django.urls import path

from games.features.television import views

urlpatterns = [path("tables/<code:code>/screen/", views.screen, name="screen")]
