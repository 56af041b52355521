from django.urls import path
from django.views.generic import RedirectView

app_name = "rules_pages"

urlpatterns = [path("<slug:slug>/", RedirectView.as_view(url="/"), name="article")]
