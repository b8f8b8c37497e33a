from django.urls import path

from games.features.drills import views

urlpatterns = [
    path("drills/", views.drills, name="drills"),
    path("drills/next/", views.next_drill, name="next_drill"),
    path("drills/<slug:key>/", views.drill, name="drill"),
]
