from django.urls import path

from games.features.operating import views

urlpatterns = [
    path("admin/status/", views.status, name="status"),
    path("notice.json", views.notice, name="notice"),
    path("privacy/", views.privacy, name="privacy"),
]
