"""The site, with one more route: the least that a game in a cookie could do."""

from django.http import HttpResponse
from django.urls import path

from mahjong_site import urls


def baseline(request):
    request.session["count"] += 1
    return HttpResponse("ok")


urlpatterns = [path("baseline/", baseline), *urls.urlpatterns]
