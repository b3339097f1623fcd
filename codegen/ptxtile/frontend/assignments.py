"""Assignment to names, to the items of lists and to parts of tiles."""

from __future__ import annotations

import ast
import operator
from typing import Any

from ptxtile.frontend import syntax
from ptxtile.frontend.builtin_functions import in_python
from ptxtile.frontend.loops import Loops
from ptxtile.frontend.structures import at_run_time
from ptxtile.language.constants import KernelList, constexpr
from ptxtile.language.context import error
from ptxtile.language.indexing import with_item
from ptxtile.language.tensors import compile_time, describe, tensor

_Path = list[tuple[ast.Subscript, Any]]  # the indices of `a[i][j]`, from left to right


class Assignments(Loops):
    declarations: dict[str, ast.AnnAssign]

    def bind(self, target: ast.expr, value: Any) -> None:
        if isinstance(target, ast.Name):
            self.scope[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List):
            self._unpack(target, value)
        else:
            self._store(*self._locate(target), value)

    def _unpack(self, target: ast.Tuple | ast.List, value: Any) -> None:
        self.at(target)
        names = target.elts
        star = next((place for place, name in enumerate(names) if isinstance(name, ast.Starred)), None)
        parts = value
        if star is not None and isinstance(value, tuple) and len(value) >= len(names) - 1:
            end = len(value) - (len(names) - 1 - star)
            parts = (*value[:star], KernelList(value[star:end]), *value[end:])
        if not isinstance(parts, tuple) or len(parts) != len(names):
            raise error(f"cannot unpack {describe(value)} into {len(names)} names")
        for name, part in zip(names, parts, strict=True):
            self.bind(name.value if isinstance(name, ast.Starred) else name, part)

    def _locate(self, target: ast.expr) -> tuple[ast.Name, _Path]:
        subscripts, root = [], target
        while isinstance(root, ast.Subscript):
            subscripts.append(root)
            root = root.value
        if not isinstance(root, ast.Name):
            self.at(target)
            raise error(
                "only names, and items of the lists and tiles that they hold, can be assigned to in a kernel",
                "To change a field, use tl.aggregate_replace, or `_replace` for a named tuple.",
            )
        return root, [(node, self.visit(node.slice)) for node in reversed(subscripts)]

    def _store(self, root: ast.Name, path: _Path, value: Any) -> None:
        old = self.visit(root)
        if (new := self._with_item(old, path, value)) is None:
            return
        if self.caller and syntax.only_assigns_into(self.source.tree, root.id):
            self.at(root)
            raise error(
                f"this changes the helper's own `{root.id}`, which it never reads",
                "A tile is passed by value, so return it to the caller.",
            )
        self.scope[root.id] = new

    def _with_item(self, container: Any, path: _Path, value: Any) -> tensor | None:
        """The tile that takes the place of `container`; or None, once a list in it has been changed."""
        (node, index), *rest = path
        if rest:
            value = self._with_item(self.subscript(node, container, index), rest, value)
            if value is None:
                return None
        self.at(node)
        if isinstance(container, tensor):
            return with_item(container, index, value)
        if type(container) is not KernelList:
            raise error(
                f"cannot assign to an item of {describe(container)}",
                "Only a tile, or a list that the kernel made, can change. `list(…)` copies a tuple.",
            )
        place = compile_time(index, "the index of a list")
        self.shared.lists.change(container, lambda items: in_python(operator.setitem, items, place, value))
        return None

    def _assign(self, targets: list[ast.expr], expression: ast.expr) -> None:
        value = self.visit(expression)
        if not isinstance(value, tensor):
            self.at(expression)
            value = at_run_time(
                value, stays_known=isinstance(value, tuple) or type(targets[0]) is ast.Subscript
            )
        for target in targets:
            self.bind(target, value)

    def on_Assign(self, node: ast.Assign) -> None:
        self._assign(node.targets, node.value)

    def on_AugAssign(self, node: ast.AugAssign) -> None:
        root, path = self._locate(node.target)
        old = self.visit(root)
        for subscript, index in path:
            old = self.subscript(subscript, old, index)
        value = at_run_time(self.operate(node, node.op, old, self.visit(node.value)))
        if path:
            self._store(root, path, value)
        else:
            self.scope[root.id] = value

    def _means_constexpr(self, annotation: ast.expr) -> bool:
        if (
            isinstance(annotation, ast.Name)
            and self.source.function.__globals__.get(annotation.id) is constexpr
        ):
            return True
        return any(
            str(getattr(annotation, field, "")).endswith("constexpr") for field in ("attr", "id", "value")
        )

    def on_AnnAssign(self, node: ast.AnnAssign) -> None:
        if node.value is None:
            return
        if not (isinstance(node.target, ast.Name) and self._means_constexpr(node.annotation)):
            self._assign([node.target], node.value)
            return
        name = node.target.id
        # An unrolled loop comes to the same declaration again, which is not a second one.
        if name in self.scope and self.declarations.get(name) is not node:
            self.at(node.target)
            raise error(f"`{name}` already has a value, and a constexpr is set only once")
        self.declarations[name] = node
        self.scope[name] = self.visit(node.value)
