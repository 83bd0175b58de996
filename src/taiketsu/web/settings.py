"""Django's settings, from the server's `Config`."""

import secrets
from urllib.parse import urlsplit

from django.http.request import split_domain_port

from taiketsu.store import settings as store
from taiketsu.text import language
from taiketsu.web.config import Config

CONFIG = Config.inherited()

SECRET_KEY = secrets.token_hex()  # Nothing is signed, so it need not last.
INSTALLED_APPS = store.INSTALLED_APPS
DATABASES = store.DATABASES
DEFAULT_AUTO_FIELD = store.DEFAULT_AUTO_FIELD
ROOT_URLCONF = "taiketsu.web.urls"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "taiketsu.web.middleware.EveryRequest",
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

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"errors": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["errors"]},
    "loggers": {"django": {"level": "ERROR"}, "django.security": {"level": "CRITICAL"}},
}
