from django.contrib.sitemaps import Sitemap


class ArticleSitemap(Sitemap):
    pass
