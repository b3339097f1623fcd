"""The names that loops must carry although their text does not show it."""

from __future__ import annotations

import attrs

from ptxtile.frontend.source import Source


class TranslateAgain(BaseException):
    """A loop was built without a name that it turns out to need. No handler of errors may catch this."""


@attrs.define
class ExtraCarried:
    """Names that a loop is the first to set and that are read after it, or that it changes indirectly.

    They are found by translating the kernel again for each, so a kernel that has none pays nothing.
    """

    names: dict[Source, list[str]] = attrs.field(factory=dict)

    def require(self, source: Source, name: str) -> None:
        if name not in (known := self.names.setdefault(source, [])):
            known.append(name)
            raise TranslateAgain
