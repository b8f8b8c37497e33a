"""The operator's queue of reports, what can be done about them, and the log of that."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import models
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join

from accounts import admin as accounts
from accounts.models import User
from games.admin import ReadOnly
from games.features.moderation import actions, queries
from games.features.moderation.forms import SanctionForm
from games.features.moderation.models import BannedWord, PlayerReport, Sanction
from games.queries import guest_names
from infra.days import in_utc
from infra.forms import DAY_OR_MOMENT

DELETED = "Deleted player"


def _staff(request: HttpRequest) -> User:
    assert isinstance(request.user, User)  # The admin lets nobody else in.
    return request.user


def _seen_as(player: User) -> str:
    """Gives the name that players saw. Many guests may have one name, so theirs comes with their number."""
    if not player.is_guest:
        return player.username
    former_name = player.sanctions.exclude(old_name="").values_list("old_name", flat=True).last()
    name = next(iter(guest_names(player)), former_name)
    return f"{name or 'No name'} (guest), user {player.pk}"


def _act_on(player: int) -> str:
    return format_html(
        '<a href="{}?player={}">Rename, bar or lock</a>', reverse("admin:moderation_sanction_add"), player
    )


admin.site.register(BannedWord)
admin.site.unregister(User)


@admin.register(User)
class PlayerAdmin(accounts.UserAdmin):
    list_display = ["seen_as", "email", "is_guest", "is_active", "date_joined", "act"]
    search_help_text = "Any part of a name that players saw, a guest's too, or of an email address."
    readonly_fields = [*accounts.UserAdmin.readonly_fields, "seen_as", "act"]
    fieldsets = [(None, {"fields": ["seen_as", "act"]}), *accounts.UserAdmin.fieldsets]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        found, duplicates = super().get_search_results(request, queryset, search_term)
        if search_term.strip():
            found |= queryset & queries.known_as(search_term)
        return found, duplicates

    def save_model(self, request: HttpRequest, obj: User, form: ModelForm[User], change: bool) -> None:
        super().save_model(request, obj, form, change)
        if obj.is_active:
            actions.lift(sanctions=obj.sanctions.filter(kind=Sanction.Kind.LOCK), by=_staff(request))

    @admin.display(ordering="username")
    def seen_as(self, player: User) -> str:
        return _seen_as(player)

    def act(self, player: User) -> str:
        return _act_on(player.pk)


class IsOpen(admin.SimpleListFilter):
    """Filters reports by state. Unlike other filters, it shows the open ones until told otherwise."""

    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("open", "Open"), ("closed", "Closed")]

    def value(self) -> str:
        return super().value() or "open"

    def choices(self, changelist: Any) -> Any:
        return list(super().choices(changelist))[1:]

    def queryset(self, request: HttpRequest, queryset: QuerySet[PlayerReport]) -> QuerySet[PlayerReport]:
        return queryset.filter(closed_at__isnull=self.value() == "open")


@admin.register(PlayerReport)
class PlayerReportAdmin(ReadOnly, admin.ModelAdmin[PlayerReport]):
    list_display = ["who", "act", "about", "table", "note", "made_at"]
    change_form_template = "moderation/admin/report.html"
    list_filter = [IsOpen, "about"]
    list_select_related = ["match"]
    ordering = ["pk"]
    search_fields = ["name"]
    fields = ["made_at", "who", "about", "note", "table", "what_was_said", "sent_by", "closed_at", "closed_by", "act"]
    actions = ["close"]

    def get_urls(self) -> list[URLPattern]:
        return [path("ranked/", self.admin_site.admin_view(self.ranked), name="ranked_play"), *super().get_urls()]

    def ranked(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        context = {
            "title": "Ranked play to look at",
            "pairs": queries.frequent_pairs(),
            "quick": queries.quick_players(),
        }
        return render(request, "moderation/admin/ranked_play.html", self.admin_site.each_context(request) | context)

    @admin.display(description="name that was seen", ordering="name")
    def who(self, report: PlayerReport) -> str:
        return report.name if report.accused_id else DELETED

    def table(self, report: PlayerReport) -> str:
        code = report.match and report.match.code
        return format_html('<a href="{}">{}</a>', reverse("table", args=[code]), code) if code else ""

    def act(self, report: PlayerReport) -> str:
        return _act_on(report.accused_id) if report.accused_id else ""

    def what_was_said(self, report: PlayerReport) -> str:
        lines = report.lines.select_related("speaker").order_by("said_at")
        rows = ((in_utc(line.said_at), _seen_as(line.speaker), line.text) for line in lines)
        return format_html_join("", "<p>{} <b><bdi>{}</bdi></b>: <bdi>{}</bdi></p>", rows)

    def sent_by(self, report: PlayerReport) -> str:
        return _seen_as(report.reporter) if report.reporter else DELETED

    def has_close_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("moderation.change_playerreport")

    @admin.action(description="Close the selected reports", permissions=["close"])
    def close(self, request: HttpRequest, queryset: QuerySet[PlayerReport]) -> None:
        self.message_user(request, f"Reports closed: {actions.close(reports=queryset, by=_staff(request))}.")


@admin.register(Sanction)
class SanctionAdmin(admin.ModelAdmin[Sanction]):
    """Imposes and lifts sanctions. Each is its own line of the log, so none can be changed."""

    form = SanctionForm
    formfield_overrides = {models.DateTimeField: DAY_OR_MOMENT}
    list_display = ["made_at", "who", "kind", "old_name", "reason", "until", "made_by", "lifted_at", "lifted_by"]
    list_filter = ["kind"]
    list_select_related = ["player", "made_by", "lifted_by"]
    ordering = ["-pk"]
    raw_id_fields = ["player"]
    search_fields = ["player__username", "old_name", "new_name", "reason"]
    actions = ["lift"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return _is_deleting_a_player(request)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Sanction], search_term: str
    ) -> tuple[QuerySet[Sanction], bool]:
        found, duplicates = super().get_search_results(request, queryset, search_term)
        return found | queryset.filter(player__in=queries.known_as(search_term)), duplicates

    def who(self, sanction: Sanction) -> str:
        return _seen_as(sanction.player)

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        chosen = request.GET.get("player", "")
        player = User.objects.filter(pk=chosen).first() if chosen.isdecimal() else None
        return super().add_view(request, form_url, {"subtitle": player and _seen_as(player)})

    def save_model(self, request: HttpRequest, obj: Sanction, form: ModelForm[Sanction], change: bool) -> None:
        obj.made_by = _staff(request)
        actions.impose(obj)

    @admin.action(description="Lift the selected sanctions", permissions=["add"])
    def lift(self, request: HttpRequest, queryset: QuerySet[Sanction]) -> None:
        self.message_user(request, f"Sanctions lifted: {actions.lift(sanctions=queryset, by=_staff(request))}.")


def _is_deleting_a_player(request: HttpRequest) -> bool:
    """Says whether a player is being deleted, when the admin asks about every row that would go with them."""
    return bool(request.resolver_match and "accounts_user" in request.resolver_match.view_name)
