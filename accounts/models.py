import secrets
from typing import Any, ClassVar

from allauth.account.models import EmailAddress
from asgiref.sync import sync_to_async
from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import connection, models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import hooks, names
from accounts.keyboards import english_twin, plain_signs
from accounts.staff_names import require_allowed
from infra.signals import answers

# In the order of their form.
OPTIONS = (
    *("autoplay", "large_cards", "sound", "pace", "face", "felt", "card_back", "deck", "hand_order", "hand_gaps"),
    *("highlight", "mute_phrases", "shortcuts"),
)
CHOICES = ("pace", "face", "felt", "card_back", "deck", "hand_order", "hand_gaps")


class Pace(models.TextChoices):
    RELAXED = "relaxed", _("Relaxed")
    NORMAL = "normal", _("Normal")
    FAST = "fast", _("Fast")
    INSTANT = "instant", _("Instant")


class HandOrder(models.TextChoices):
    SUIT = "suit", _("By suit")
    RANK = "rank", _("By rank")


class HandGaps(models.TextChoices):
    CLOSE = "close", _("Close up")
    KEEP = "keep", _("Keep their places")


class Felt(models.TextChoices):
    GREEN = "green", _("Green")
    BLUE = "blue", _("Blue")
    WINE = "wine", _("Wine")
    SLATE = "slate", _("Slate")


class CardBack(models.TextChoices):
    LATTICE = "lattice", _("Lattice")
    WAVES = "waves", _("Waves")
    STARS = "stars", _("Stars")


class Deck(models.TextChoices):
    TWO = "two", _("Two colours")
    FOUR = "four", _("Four colours")


class Face(models.TextChoices):
    """Whoever has not chosen gets one by their key, so adding to these changes those people's faces."""

    FOX = "fox", _("Fox")
    OWL = "owl", _("Owl")
    CAT = "cat", _("Cat")
    BEAR = "bear", _("Bear")
    RABBIT = "rabbit", _("Rabbit")
    PANDA = "panda", _("Panda")
    FROG = "frog", _("Frog")
    PIG = "pig", _("Pig")
    PENGUIN = "penguin", _("Penguin")
    LION = "lion", _("Lion")
    DOG = "dog", _("Dog")
    KOALA = "koala", _("Koala")


class UserManager(auth.UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        """Finds the account with that name, or else with the name that an English keyboard would have given."""
        accounts, typed = self.filter(is_guest=False), username or ""
        for name in (typed, plain_signs(typed)):
            if account := accounts.filter(name_key=names.key_of(name)).first():
                return account
        return accounts.get(name_key=names.key_of(english_twin(typed)))

    async def aget_by_natural_key(self, username: str | None) -> "User":
        return await sync_to_async(self.get_by_natural_key)(username)

    def reset_by(self, address: str) -> "models.QuerySet[User]":
        """Finds the accounts that have confirmed the address. A family may share one."""
        confirmed = EmailAddress.objects.filter(email=address.lower(), verified=True)
        return self.filter(pk__in=confirmed.values("user"), is_active=True).order_by("pk")

    def create_guest(self) -> "User":
        # The colon keeps these apart from any name that a person can choose.
        return self.create_user(f"guest:{secrets.token_hex(10)}", is_guest=True)


class User(auth.AbstractBaseUser, auth.PermissionsMixin):
    """A player: an account, or a guest who is known only by a cookie."""

    # Longer than a name may be, because a name can be typed with stray spaces and its accents apart.
    username = models.CharField(_("name"), max_length=150, unique=True)
    name_key = models.TextField(unique=True, editable=False)
    name_look = models.TextField(db_index=True, editable=False)
    email = models.EmailField(_("email address"), blank=True)
    is_guest = models.BooleanField("guest", default=False, editable=False)
    is_active = models.BooleanField("active", default=True, help_text="Untick to lock this player out.")
    is_staff = models.BooleanField("staff", default=False, help_text="May use this admin site.")
    date_joined = models.DateTimeField(default=timezone.now)

    pace = models.CharField(max_length=8, choices=Pace, default=Pace.NORMAL)
    hand_order = models.CharField(_("order of your hand"), max_length=4, choices=HandOrder, default=HandOrder.SUIT)
    deck = models.CharField(max_length=4, choices=Deck, default=Deck.TWO)
    hand_gaps = models.CharField(
        _("the cards left in your hand"), max_length=5, choices=HandGaps, default=HandGaps.CLOSE
    )
    felt = models.CharField(max_length=5, choices=Felt, default=Felt.GREEN)
    card_back = models.CharField(_("backs of the cards"), max_length=7, choices=CardBack, default=CardBack.LATTICE)
    highlight = models.BooleanField(_("highlight the cards that fit"), default=True)
    sound = models.BooleanField(default=True)
    autoplay = models.BooleanField(null=True, blank=True)  # None until they have been offered it.
    large_cards = models.BooleanField(_("large cards"), default=False)
    face = models.CharField(max_length=7, choices=Face, blank=True)  # Blank until they choose one.
    mute_phrases = models.BooleanField(_("hide what other players say"), default=False)
    shortcuts = models.BooleanField(_("letter keys as shortcuts"), default=True)
    appears_offline = models.BooleanField(default=False, editable=False)
    language = models.CharField(max_length=10, blank=True, editable=False)  # Blank until they choose one.
    last_game = models.JSONField(default=dict, editable=False)  # The game and rules that they last chose.

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        # Rankings leave these few out.
        indexes = [models.Index(name="locked_out", fields=["id"], condition=models.Q(is_active=False))]

    def __str__(self) -> str:
        return f"Guest {self.pk}" if self.is_guest else self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        fields = kwargs.get("update_fields")
        if fields is None or "username" in fields:
            self.username = names.tidy(self.username)
            self.name_key = names.key_of(self.username)
            self.name_look = self.username if self.is_guest else names.look_of(self.username)
            kwargs["update_fields"] = fields and {*fields, "name_key", "name_look"}
        super().save(*args, **kwargs)

    def clean(self) -> None:
        # A name is checked when it is taken, and is kept however the rules for names change.
        if self.username and not self.is_guest and not User.objects.filter(pk=self.pk, username=self.username):
            try:
                self.username = self.available_name(self.username)
            except ValidationError as error:
                raise ValidationError({"username": error}) from None

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and english_twin(raw_password))

    def check_password(self, raw_password: str | None) -> bool:
        # Django's `create_user` and `createsuperuser` store a password exactly as it was typed.
        twin = raw_password and english_twin(raw_password)
        return super().check_password(twin) or (twin != raw_password and super().check_password(raw_password))

    @property
    def addresses(self) -> list[str]:
        """Lists every email address that is stored for the player, confirmed or not."""
        found = {self.email, *self.emailaddress_set.values_list("email", flat=True)}
        return sorted({address.lower() for address in found if address})

    @property
    def confirmed_addresses(self) -> list[str]:
        return sorted(self.emailaddress_set.filter(verified=True).values_list("email", flat=True))

    @property
    def unconfirmed_addresses(self) -> list[str]:
        return sorted(set(self.addresses) - set(self.confirmed_addresses))

    @property
    def shown_face(self) -> str:
        return self.face or Face.values[(self.pk or 0) % len(Face)]

    @property
    def options(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in OPTIONS}

    @property
    def chosen_options(self) -> dict[str, object]:
        fresh, kept = User(), (*OPTIONS, "language", "last_game")
        return {name: getattr(self, name) for name in kept if getattr(self, name) != getattr(fresh, name)}

    def guest_name_for(self, typed: str) -> str:
        """Gives the name to show for a guest who typed this one. An account has none."""
        if not self.is_guest:
            return ""
        imposed = answers(hooks.imposed_name, guest=self)
        return str(imposed[0]) if imposed else typed

    def available_name(self, typed: str) -> str:
        """Gives the tidy form of a name that this player may take, or else raises the reason why not.

        Inside a transaction, nobody else can take a name until that transaction ends.
        """
        name = names.tidy(plain_signs(typed))
        names.validate(name)
        if not self.is_staff:
            require_allowed(name)
        if connection.vendor == "postgresql":  # On SQLite, a transaction already has the whole file to itself.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(hashtext('names'))")
        others = User.objects.exclude(pk=self.pk)
        if others.filter(name_key=names.key_of(name)).exists():
            raise ValidationError(
                _("That name is taken. Capitals, spaces and how accents are typed make no difference.")
            )
        for twin in others.filter(name_look=names.look_of(name)).values_list("username", flat=True):
            if names.could_pass_for(name, twin):
                raise ValidationError(
                    _("That name could pass for “%(name)s”, who already plays here.") % {"name": twin}
                )
        return name
