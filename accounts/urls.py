from django.contrib.auth.decorators import login_required
from django.urls import include, path
from django.views.generic import TemplateView

from accounts import views

urlpatterns = [
    path("", login_required(TemplateView.as_view(template_name="account/overview.html")), name="account"),
    path("options/", views.save_options, name="options"),
    path("signup/", views.SignUpView.as_view(), name="account_signup"),
    path("", include("allauth.account.urls")),
]
