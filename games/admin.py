"""Lets an operator find matches. It changes none, and shows no hand, seed or secret."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts import names
from games import codes, store
from games.models import Match, SeatRow


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class Inline(ReadOnly, admin.TabularInline[Any, Match]):
    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True  # To whoever may view the match.


class SeatInline(Inline):
    model = SeatRow
    fields = ["position", "player", "guest_name", "is_program", "presence", "character", "total", "place"]


@admin.register(Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin[Match]):
    list_display = ["code", "format", "phase", "players", "changed_at"]
    list_filter = ["format", "game", "phase", "level"]
    ordering = ["-pk"]
    search_fields = ["code"]
    search_help_text = "A table's code, or a player's name."
    fields = [
        "code",
        "format",
        "game",
        "phase",
        "bots",
        "clock",
        "listed",
        "assisted",
        "fingerprint",
        "opened_at",
        "changed_at",
        "ended_at",
        "scores",
    ]
    inlines = [SeatInline]
    readonly_fields = ["bots", "scores"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related(store.SEATS_IN_FULL)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        if not search_term.strip():
            return queryset, False
        seats = SeatRow.objects.filter(player__name_key__contains=names.key_of(search_term))
        return queryset.filter(code=codes.tidy(search_term)) | queryset.filter(pk__in=seats.values("match")), False

    def scores(self, match: Match) -> str:
        rounds = store.scored_rounds(store.summaries([match]), None)[match.pk]
        return "\n".join(f"Round {each.number}: {each.penalties}" for each in rounds)

    def bots(self, match: Match) -> str:
        """Gives the table's level or, if any of the cast are playing, what plays each bot's seat."""
        [table] = store.summaries([match])
        each = (seat.character or table.level for seat in table.seats if seat.is_bot)
        return ", ".join(each) if table.has_cast else table.level

    def players(self, match: Match) -> str:
        return ", ".join(seat.name for table in store.summaries([match]) for seat in table.seats)
