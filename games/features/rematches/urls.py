from django.urls import path

from games.features.rematches import views

urlpatterns = [path("tables/<code:code>/rematch/", views.rematch, name="rematch")]
