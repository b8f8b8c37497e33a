"""With nothing set, one process on SQLite. docs/operating/settings.md lists the variables."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
from django.utils.crypto import salted_hmac

from games import bots
from sevens_site import addresses, environment, services

django_stubs_ext.monkeypatch()
environment.prepare()

# `templates` and `static` are inside the package in a wheel, and beside it in a checkout.
_package = Path(__file__).resolve().parent
_assets = _package if (_package / "templates").is_dir() else _package.parent

DATA_DIR = environment.data_folder()
DEBUG = environment.variable("SEVENS_DEBUG") == "1"
DEFAULT_EXCEPTION_REPORTER = "sevens_site.debug.TracebackOnly"
SECRET_KEY = environment.variable("SECRET_KEY") or environment.generated_secret_key(DATA_DIR)

# Address

SEVENS_URL = environment.public_url()
_public_host = urlsplit(SEVENS_URL).hostname
ALLOWED_HOSTS = [addresses.in_url(_public_host), "localhost", "127.0.0.1"] if _public_host else addresses.own_hosts()
NETWORK_ADDRESS: str | None = None  # For links. `serve` keeps it current when it lets in other devices.
CSRF_TRUSTED_ORIGINS = [SEVENS_URL] if SEVENS_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = SEVENS_URL.startswith("https:")
PROXIES = environment.proxies(is_https=SECURE_SSL_REDIRECT)
PROXY_IS_PRIVATE = not environment.variable("SEVENS_PROXIES")  # So it is assumed, unless the operator has spoken.
if SECURE_SSL_REDIRECT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = urlsplit(SEVENS_URL).netloc
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    # Django's advice to cover subdomains and to preload. Those bind the domain's other sites, for months.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "object-src": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

# Pages

SEVENS_NAME = environment.site_name()

# Each is an app in games/features/. Slots show them, and their routes are tried, in this order.
FEATURES = [
    "home",
    "tour",
    "daily",
    "lobby",
    "table",
    "ranked",
    "rematches",
    "friends",
    "reviews",
    "profiles",
    "guides",
    "lesson",
    "drills",
    "clubs",
    "recap",
    "chat",
    "television",
    "push",
    "handover",
    "operating",
    "moderation",
]
INSTALLED_APPS = [
    "sevens_site",
    "accounts",
    "games",
    *(f"games.features.{name}" for name in FEATURES),
    "allauth",
    "allauth.account",
    "csp",
    "servestatic",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]
MIDDLEWARE = [
    "sevens_site.health.HealthMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "accounts.cookies.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "infra.pasted_links.PastedLinkMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.languages.LanguageMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "games.pages.access.InvitationMiddleware",
    "sevens_site.admin_zone.admin_time_zone",
    "games.pages.middleware.RefusalMiddleware",
]
ROOT_URLCONF = "sevens_site.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_assets / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "django.contrib.humanize.templatetags.humanize",
                "accounts.site_name",
                "games.pages.card_tags",
                "games.pages.feature_tags",
                "games.pages.rule_tags",
                "games.pages.word_tags",
                "infra.modules",
                "infra.origins",
                "infra.script_words",
            ],
            "context_processors": [
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.options.chosen",
            ],
        },
    }
]
FORM_RENDERER = "sevens_site.forms.Renderer"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español"), ("fi", "Suomi"), ("hi", "हिन्दी"), ("ja", "日本語")]
LOCALE_PATHS = [_package / "locale"]
TIME_ZONE = "UTC"
SEVENS_TIME_ZONE = environment.time_zone()  # For a day's end and the admin. Browsers show times in their own zones.

STATIC_URL = "/static/"
STATICFILES_DIRS = [_assets / "static"]
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "sevens_site.static_files.Storage"},
}

# Storage and live play

DATABASES = {"default": services.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False  # The sweep finds whatever a lost task would have done.
CELERY_WORKER_POOL = "solo"
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_REDIRECT_STDOUTS = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CHANNEL_LAYERS: dict[str, dict[str, Any]]
_in_memory = "django.core.cache.backends.locmem.LocMemCache"
# Pages are kept apart, so that no number of them can push a rate limit's count out.
CACHES: dict[str, dict[str, Any]] = {"pages": {"BACKEND": _in_memory, "LOCATION": "pages"}}

REDIS_URL = services.redis_url()
REDIS_TIMEOUTS = {"socket_timeout": 2.0, "socket_connect_timeout": 2.0}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": REDIS_TIMEOUTS,
    }
    # The default Redis layer drops idle sockets, and fails when many connect at once.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            # Redis shares its channels among all its databases, and another may hold another site.
            "CONFIG": {"hosts": [REDIS_URL], "prefix": f"sevens{urlsplit(REDIS_URL).path}"},
        }
    }
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = REDIS_TIMEOUTS
else:
    CACHES["default"] = {"BACKEND": _in_memory, "OPTIONS": {"MAX_ENTRIES": 50_000}}
    CELERY_BROKER_URL = "memory://localhost"
    CELERY_BROKER_TRANSPORT = "infra.realtime.broker:Transport"
if "sqlite" in DATABASES["default"]["ENGINE"]:
    CELERY_DB_REUSE_MAX = 1000  # Or the worker would reopen the file for every turn.

# Only the one process on SQLite backs itself up.
BACKUP_DIR = DATA_DIR / "backups" if "sqlite" in DATABASES["default"]["ENGINE"] and not REDIS_URL else None
BACKUPS_KEPT = 7

# Accounts

SEVENS_ACCESS = environment.access()
SEVENS_PUSH_ORIGINS = environment.push_origins()
SEVENS_CONTACT = environment.variable("SEVENS_CONTACT")
AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["accounts.hashers.Argon2", "django.contrib.auth.hashers.PBKDF2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
LOGIN_REDIRECT_URL = "home"
LOGIN_URL = "account_login"
SESSION_ENGINE = "accounts.sessions"
# A browser shares cookies among a host's ports, so no other site may have these names, not even another of Sevens.
_site_mark = salted_hmac("cookies", "name", secret=SECRET_KEY).hexdigest()[:8]
SESSION_COOKIE_NAME = f"sevens_session_{_site_mark}"
MESSAGE_COOKIE_NAME = f"sevens_messages_{_site_mark}"
PLAYER_LANGUAGE_COOKIE_NAME = f"sevens_language_{_site_mark}"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60  # From the last visit. A guest's matches hang on this cookie.
MESSAGE_STORAGE = "accounts.cookies.MessageStorage"
BOT_NAMES = bots.BOT_NAMES  # Which no player may take.

ACCOUNT_ADAPTER = "accounts.adapter.Adapter"
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "accounts.reset_tokens.ResetTokenGenerator"
ACCOUNT_FORMS = {
    "add_email": "accounts.forms.AddEmailForm",
    "login": "accounts.forms.SignInForm",
    "signup": "accounts.forms.SignUpForm",
    "reset_password": "accounts.forms.ResetForm",
}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_UNIQUE_EMAIL = False  # A family may share one address.
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_RATE_LIMITS = {  # A whole club may arrive from one address.
    "signup": "200/m/ip",
    "login": "200/m/ip",
    "login_failed": "60/m/ip,10/5m/key",
    "confirm_email": None,  # The adapter has its own.
}

globals().update(services.mail())
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.variable("EMAIL_FROM", f"sevens@{_public_host or 'localhost'}")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "sevens_site.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"outages": {"()": "infra.outages.OncePerOutage"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["outages"]},
        "status": {"class": "infra.recent_errors.RecentErrors", "formatter": "plain"},
    },
    "root": {"handlers": ["console", "status"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "django.request": {"level": "ERROR"}},
}
