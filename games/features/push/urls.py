from django.urls import path

from games.features.push import views

urlpatterns = [
    path("me/push/", views.subscribe, name="push"),
    path("me/push/stop/", views.unsubscribe, name="stop_push"),
    path("push-worker.js", views.worker, name="push_worker"),
]
