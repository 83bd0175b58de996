"""The page on which the Narrator frames a contest, and sees its odds while typing."""

from django.http import HttpRequest, HttpResponse, JsonResponse

from taiketsu.service import drafts
from taiketsu.web.cookies import visit_by_cookie
from taiketsu.web.pages.seated import posted, table_page
from taiketsu.web.rendering import fragment


def frame(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = visit_by_cookie(request, table_id)
    if request.method == "POST":
        return JsonResponse({"seq": drafts.start(visit, posted(request, drafts.Draft))})
    return table_page(request, visit, "frame", form=visit.view.framing_form())


def preview(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = visit_by_cookie(request, table_id)
    return fragment(
        "parts/preview.html", preview=drafts.preview(visit, posted(request, drafts.Draft))
    )
