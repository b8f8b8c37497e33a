from django.urls import URLPattern, URLResolver, include, path

from games.features.clubs import member_views, views
from games.features.clubs.nights import views as nights

member = [
    path("", member_views.member, name="member"),
    path("role/", member_views.set_role, name="member_role"),
    path("remove/", member_views.remove, name="member_remove"),
    path("let-back/", member_views.let_back, name="member_let_back"),
    path("link/", member_views.make_key, name="member_link"),
]
club: list[URLPattern | URLResolver] = [
    path("", views.club, name="club"),
    path("join/", views.join, name="club_join"),
    path("leave/", views.leave, name="club_leave"),
    path("play/", views.play, name="club_play"),
    path("settings/", views.settings, name="club_settings"),
    path("new-link/", views.replace_link, name="club_new_link"),
    path("delete/", views.delete, name="club_delete"),
    path("members/", member_views.members, name="members"),
    path("members/<int:number>/", include(member)),
    path("nights/new/", nights.open_night, name="new_night"),
]
night = [
    path("", nights.night, name="night"),
    path("live/", nights.live, name="night_live"),
    path("projector/", nights.projector, name="night_projector"),
    path("table/", nights.own_table, name="night_table"),
    path("standings.json", nights.standings_json, name="night_json"),
    path("standings.csv", nights.standings_csv, name="night_csv"),
    path("standings.xlsx", nights.standings_workbook, name="night_workbook"),
    path("join/", nights.join, name="night_join"),
    path("leave/", nights.leave, name="night_leave"),
    path("next/", nights.start_next, name="night_next"),
    path("last-round/", nights.call_last_round, name="night_last_round"),
    path("play-on/", nights.play_on, name="night_play_on"),
    path("games/", nights.add_game, name="night_games"),
    path("end/", nights.end, name="night_end"),
    path("players/", nights.set_in, name="night_players"),
]
urlpatterns = [
    path("clubs/", views.clubs, name="clubs"),
    path("clubs/new/", views.found, name="new_club"),
    path("clubs/<code:code>/", include(club)),
    path("places/<code:code>/", member_views.take_back, name="take_back"),
    path("nights/<code:code>/", include(night)),
]
