from django.urls import path

from games.features.profiles import guest_views, own_data, views

urlpatterns = [
    path("players/<path:name>/", views.profile, name="profile"),
    path("accounts/guest/", guest_views.guest_question, name="guest_question"),
    path("me/", views.own_profile, name="own_profile"),
    path("me/history.csv", own_data.history_csv, name="history_csv"),
    path("me/history.xlsx", own_data.history_workbook, name="history_workbook"),
    path("me/everything.json", own_data.everything, name="everything"),
    path("me/delete/", own_data.delete, name="delete_account"),
]
