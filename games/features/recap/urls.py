from django.urls import path

from games.features.recap import views

urlpatterns = [path("tables/<code:code>/recap/", views.recap, name="recap")]
