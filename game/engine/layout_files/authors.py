"""An author as the site may show them: with no e-mail address."""

import re

from game.engine.layout_files.text import MAX_LABEL, label

_WORD = r"[^\s@,;:/<>()\[\]]"
# People disguise their addresses, and still do not want them shown.
_AT = re.compile(r" ?[(\[{] ?(at|@) ?[)\]}] ?|\N{FULLWIDTH COMMERCIAL AT}", re.IGNORECASE)
_DOT = re.compile(r" ?[(\[{] ?dot ?[)\]}] ?", re.IGNORECASE)
_ADDRESS = re.compile(
    rf"""<(?=[^<>]*([@.]|[ _]at[ _]))[^<>]*>?
    | [(\[](?=[^()\[\]]*(@|[ ]at[ ]))[^()\[\]]*[)\]]
    | (?<!{_WORD})(e-?mail:[ ]?|mailto:)?{_WORD}+
      ( [ ]?@[ ]?(?={_WORD}+\.){_WORD}+ | @{_WORD}*
      | [ ]at[ ]{_WORD}+([ ]dot[ ]{_WORD}+)+ | [ ]at[ ][\w.-]+\.[a-z]{{2,}}\b )""",
    re.IGNORECASE | re.VERBOSE,
)


def author_name(written: str) -> str:
    """One printable line. The address goes before the cut, which could leave half of it."""
    line = label(written, 10 * MAX_LABEL)
    rest, addresses = _ADDRESS.subn(" ", _DOT.sub(".", _AT.sub("@", line)))
    return label(re.sub(" +,", ",", rest).strip(" ,;:/-") if addresses else line)
