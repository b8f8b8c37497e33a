from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import include, path

# By way of the site's own sign-in, which limits guesses.
vars(admin.site).update(login=secure_admin_login(admin.site.login))
admin.site.site_header = admin.site.site_title = "Sevens admin"

urlpatterns = [
    path("", include("games.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("favicon.ico", lambda request: redirect(static("icon.svg"))),
]
