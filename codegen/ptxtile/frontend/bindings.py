"""What a kernel read from outside itself, so that a launch can tell when it must compile again."""

from __future__ import annotations

import types
from typing import Any

import attrs


@attrs.frozen(eq=False)
class Binding:
    """A global, a module's attribute or a closure variable, with the object that it held."""

    owner: dict[str, Any] | types.CellType
    name: str
    value: Any

    def holds(self) -> bool:
        if isinstance(self.owner, dict):
            return self.owner.get(self.name) is self.value
        return self.owner.cell_contents is self.value
