from django.urls import path

from games.features.ranked import views

urlpatterns = [
    path("ranked/", views.ranked, name="ranked"),
    path("ranked/join/", views.join, name="ranked_join"),
    path("ranked/leave/", views.leave, name="ranked_leave"),
    path("ranked/start/", views.start, name="ranked_start"),
    path("ranked/practise/", views.practise, name="ranked_practise"),
    path("ranked/again/", views.join_again, name="ranked_again"),
    path("ranked/closed/", views.page_closed, name="ranked_closed"),
    path("leaderboard/", views.leaderboard, name="leaderboard"),
]
