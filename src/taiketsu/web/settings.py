"""Django's settings, from the server's `Config`."""

import secrets
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
from django.http.request import split_domain_port

from taiketsu.text import language
from taiketsu.web.config import Config

CONFIG = Config.inherited()

SECRET_KEY = secrets.token_hex()  # Nothing is signed, so it need not last.
INSTALLED_APPS = ["taiketsu.store"]
ROOT_URLCONF = "taiketsu.web.urls"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "taiketsu.web.middleware.Manners",
    "django.middleware.csrf.CsrfViewMiddleware",
]

# A loopback server answers only to loopback names, or any site could reach it by DNS rebinding.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if CONFIG.origin:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(CONFIG.origin).netloc)[0])
elif not CONFIG.is_private:
    ALLOWED_HOSTS = ["*"]
CSRF_TRUSTED_ORIGINS = [CONFIG.origin] if CONFIG.origin else []
CSRF_COOKIE_HTTPONLY = True
CSRF_COOKIE_SECURE = CONFIG.origin.startswith("https:")
CSRF_FAILURE_VIEW = "taiketsu.web.errors.forged"
DATA_UPLOAD_MAX_MEMORY_SIZE = None  # `asgi` has refused a large body before Django sees it.

LANGUAGE_CODE = language.LANGUAGES[0]
LANGUAGES = [(code, code) for code in language.LANGUAGES]
LANGUAGE_COOKIE_NAME = "language"

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {
    "default": dj_database_url.parse(CONFIG.database, conn_max_age=None, conn_health_checks=True)
    if CONFIG.database
    else {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": Path(CONFIG.data, "taiketsu.sqlite3"),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # FULL, so that an acknowledged move outlives a power cut and not only a crash.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"errors": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["errors"]},
    "loggers": {"django": {"level": "ERROR"}, "django.security": {"level": "CRITICAL"}},
}
