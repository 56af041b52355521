"""Templates lose their indents as they are loaded, which costs a request nothing."""

import re

from django.template import Origin
from django.template.loaders import app_directories

_INDENT = re.compile(r"\n\s+")


class Loader(app_directories.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return _INDENT.sub("\n", source) if origin.name.endswith(".html") else source
