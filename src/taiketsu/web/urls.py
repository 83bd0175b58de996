from django.urls import include, path

from taiketsu.web import bcdice, errors
from taiketsu.web.api.root import api
from taiketsu.web.pages import assets, doors, framing, keeping, playing

urlpatterns = [
    path("api/", api.urls),
    path("v2/", include(bcdice)),
    path("", doors.home),
    path("healthz", doors.health),
    path("static/<slug:version>/<str:name>", assets.asset),
    path("t/<slug:table_id>/", playing.table),
    path("t/<slug:table_id>/live", playing.live),
    path("t/<slug:table_id>/log", playing.earlier_log),
    path("t/<slug:table_id>/hint", playing.hint),
    path("t/<slug:table_id>/rules", playing.rules),
    path("t/<slug:table_id>/frame", framing.frame),
    path("t/<slug:table_id>/preview", framing.preview),
    path("t/<slug:table_id>/characters", keeping.characters),
    path("t/<slug:table_id>/reading", keeping.reading),
    path("t/<slug:table_id>/sheet", keeping.sheet),
    path("t/<slug:table_id>/campaign", keeping.campaign),
    path("t/<slug:table_id>/join", doors.join),
    path("t/<slug:table_id>/seat", doors.seat),
    path("t/<slug:table_id>/seats", doors.seats),
]

handler400, handler404, handler500 = errors.malformed, errors.missing, errors.failed
