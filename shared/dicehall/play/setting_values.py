"""What an operator types as a setting's value, for either back end. A slip raises ValueError."""

import re

_CURLY = "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb\u2039\u203a"
_QUOTES = f"{_CURLY}'\""
# The closing one is missing if the file's reader took the rest for a comment.
_IN_CURLY_QUOTES = rf"(?s)[{_CURLY}](.*[{_QUOTES}]|[^{_CURLY}]*)"
_IN_BRACKETS = rf"(?s)\[[^][]*\]|\([^()]*\)|\{{[^{{}}]*\}}|\[\s*[{_QUOTES}].*|\[[^]]*[,;].*"


def refuse_curly_quotes(typed: str) -> None:
    if re.fullmatch(_IN_CURLY_QUOTES, typed.strip()):
        raise ValueError("it is in curly quotes; type straight ones, or none")


def parse_list(typed: str) -> tuple[str, ...]:
    """Commas, semicolons and line breaks separate the items. Spaces do not."""
    refuse_curly_quotes(typed)
    if re.fullmatch(_IN_BRACKETS, typed.strip()):
        raise ValueError("it is in brackets; write the list bare, like one,two")
    items = tuple(filter(None, map(str.strip, re.split(r"[,;\n]", typed))))
    if any(each[0] in _QUOTES and each[-1] in _QUOTES for each in (*items, "".join(items)) if each):
        raise ValueError("its quotes would count as letters; write the list bare, like one,two")
    return items
