from django.urls import path

from games.features.friends import views

urlpatterns = [
    path("friends/", views.friends_page, name="friends"),
    path("friends/find/", views.find, name="find_player"),
    path("friends/visibility/", views.visibility, name="visibility"),
    path("me/friends.json", views.friends_json, name="friends_json"),
    path("players/<path:name>/friend/", views.friend, name="friend"),
    path("players/<path:name>/unfriend/", views.unfriend, name="unfriend"),
    path("players/<path:name>/challenge/", views.challenge, name="challenge"),
    path("tables/<code:code>/invite/", views.invite, name="invite"),
]
