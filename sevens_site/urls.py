from allauth.account.decorators import secure_admin_login
from django.conf import settings
from django.contrib import admin
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import include, path
from django.views.generic import TemplateView

from accounts.languages import for_everyone
from accounts.views import choose_language, options_page
from games.pages.views import dismiss_call, list_calls
from infra.script_words import catalogue

admin.site.site_header = admin.site.site_title = f"{settings.SEVENS_NAME or 'Sevens'} admin"
admin.site.index_template = "admin/first_page.html"


urlpatterns = [
    *(path("", include(f"games.features.{feature}.urls")) for feature in settings.FEATURES),
    path("me/calls.json", list_calls, name="calls"),
    path("me/calls/dismiss/", dismiss_call, name="dismiss_call"),
    path("options/", options_page, name="options_page"),
    path("language/", choose_language, name="language"),
    path("accounts/", include("accounts.urls")),
    path("admin/login/", secure_admin_login(admin.site.login)),  # The site's own sign-in limits guesses.
    path("admin/", admin.site.urls),
    path(
        "manifest.webmanifest",
        TemplateView.as_view(template_name="manifest.webmanifest", content_type="application/manifest+json"),
        name="manifest",
    ),
    path("words/<language>.js", for_everyone(catalogue), name="words"),
    path("favicon.ico", lambda request: redirect(static("icon.svg"))),
]
