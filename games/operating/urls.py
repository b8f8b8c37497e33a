from django.urls import path

from games.operating import views

urlpatterns = [
    path("admin/status/", views.status, name="status"),
    path("privacy/", views.privacy, name="privacy"),
]
