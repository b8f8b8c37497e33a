from allauth.account.admin import EmailAddress
from django.contrib import admin
from django.contrib.auth import admin as auth
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest

from accounts import names
from accounts.models import User

# allauth's page would let staff mark an address as confirmed, or retype one that is.
admin.site.unregister(EmailAddress)


@admin.register(User)
class UserAdmin(auth.UserAdmin[User]):
    list_display = ["username", "email", "is_guest", "is_active", "date_joined"]
    list_filter = ["is_guest", "is_active", "is_staff"]
    search_fields = ["username", "email"]
    readonly_fields = ["is_guest", "date_joined", "last_login"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "is_active"]}),
        ("Permissions", {"fields": ["is_staff", "is_superuser", "groups", "user_permissions"]}),
        ("History", {"fields": ["is_guest", "date_joined", "last_login"]}),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        # A guest's is a key that nobody sees. The names that they typed are kept with their seats.
        return [*self.readonly_fields, *(["username"] if obj and obj.is_guest else [])]

    def save_model(self, request: HttpRequest, obj: User, form: ModelForm[User], change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            obj.emailaddress_set.exclude(email__iexact=obj.email).delete()  # Or they could still reset the password.

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        found, duplicates = super().get_search_results(request, queryset, search_term)
        # SQLite ignores case in ASCII alone.
        return found | queryset.filter(name_key__contains=names.key_of(search_term)), duplicates
