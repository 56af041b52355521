from django.urls import path, register_converter
from django.urls.converters import SlugConverter

from rules_pages import sources, views


class ArticleConverter(SlugConverter):
    """Matches only articles that exist, so that no other address is caught or redirected."""

    def to_python(self, value: str) -> str:
        if value not in sources.slugs():
            raise ValueError(f"there is no article {value!r}")
        return value


register_converter(ArticleConverter, "article")

app_name = "rules_pages"

urlpatterns = [path("<article:slug>/", views.article, name="article")]
