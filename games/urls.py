from django.urls import path
from django.views.generic import TemplateView

from games.views import home, lesson, lobby, own_data, profile, ranked, review, table

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", home.play, name="play"),
    path("how-to-play/", TemplateView.as_view(template_name="home/how_to_play.html"), name="how_to_play"),
    path("lesson/", lesson.start, name="lesson"),
    path("lesson/decline/", lesson.decline, name="decline_lesson"),
    path("lobby/", lobby.lobby, name="lobby"),
    path("lobby/listing/", lobby.listing, name="listing"),
    path("tables/", lobby.find_table, name="find_table"),
    path("tables/new/", lobby.new_table, name="new_table"),
    path("tables/<code:code>/", table.table, name="table"),
    path("tables/<code:code>/join/", table.join, name="join"),
    path("tables/<code:code>/start/", table.start, name="start"),
    path("tables/<code:code>/remove/", table.remove, name="remove"),
    path("tables/<code:code>/leave/", table.leave, name="leave"),
    path("tables/<code:code>/rematch/", table.rematch, name="rematch"),
    path("tables/<code:code>/record.json", table.record, name="record"),
    path("tables/<code:code>/rounds/<int:number>/", review.review, name="review"),
    path("tables/<code:code>/rounds/<int:number>/grades/", review.grades, name="grades"),
    path("tables/<code:code>/rounds/<int:number>/play-on/", review.play_on, name="play_on"),
    path("players/<path:name>/", profile.profile, name="profile"),
    path("me/", profile.own_profile, name="own_profile"),
    path("me/history.csv", own_data.history_csv, name="history_csv"),
    path("me/everything.json", own_data.everything, name="everything"),
    path("me/delete/", own_data.delete, name="delete_account"),
    path("ranked/", ranked.ranked, name="ranked"),
    path("ranked/join/", ranked.join, name="ranked_join"),
    path("ranked/leave/", ranked.leave, name="ranked_leave"),
    path("ranked/start/", ranked.start, name="ranked_start"),
    path("ranked/closed/", ranked.page_closed, name="ranked_closed"),
    path("leaderboard/", ranked.leaderboard, name="leaderboard"),
]
