"""Grammar that the server and the scripts share: lists, and plurals."""

from collections.abc import Sequence
from functools import reduce
from typing import TYPE_CHECKING, Any

from django.utils.translation import pgettext_lazy

from game.engine.layout import MAX_TILES

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Text

# Translators: joins the last two of a list of tiles' names.
AND = pgettext_lazy("list", "%(first)s and %(second)s")
# Translators: joins the earlier ones.
COMMA = pgettext_lazy("list", "%(first)s, %(second)s")


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    most = reduce(lambda first, second: COMMA % {"first": first, "second": second}, names[:-1])
    return AND % {"first": most, "second": names[-1]}


class _Blank(int):
    """Chooses a plural form, and leaves the number's place open."""

    def __str__(self) -> str:
        return "%(count)s"


def for_script(words: "Text") -> Any:
    """The text, or where it has plurals, its forms and which of them each count takes.

    So a script needs no rules of its own, and cannot disagree with the server. `phrase` reads it.
    """
    # An ngettext_lazy is empty until it is given its number.
    if isinstance(words, str) or str(words):
        return str(words)
    texts = [words % {"count": _Blank(count), "face": "%(face)s"} for count in range(MAX_TILES + 1)]
    forms = list(dict.fromkeys(texts))
    by_count = "".join(str(forms.index(text)) for text in texts)
    # The last stands for all higher counts.
    return {"forms": forms, "by_count": by_count.rstrip(by_count[-1]) + by_count[-1]}
