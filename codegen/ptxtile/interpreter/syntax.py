"""Rewrites a kernel's syntax tree where the language's meaning is not Python's.

Every line stays where it was, so tracebacks and debuggers show the user's source. The calls that are put
in are of the functions in `python_rules`.
"""

from __future__ import annotations

import ast
import copy
from collections.abc import Container
from typing import Any, Final, TypeVar

_Node = TypeVar("_Node", bound=ast.AST)
_LOAD: Final = ast.Load()
_COMPARISONS: Final = {
    **{ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge", ast.Eq: "eq", ast.NotEq: "ne"},
    **{ast.Is: "is_", ast.IsNot: "is_not", ast.In: "in", ast.NotIn: "not in"},
}


# After a loop over a range, its index holds its last value. If it has never had one, it holds the start.
_AROUND_A_LOOP: Final = """
{steps} = None
if _tile_is_range({steps}):
    try:
        {index}
    except NameError:
        {index} = {steps}.start
if _tile_is_range({steps}):
    {index} = {steps}.after({index})
"""


def _at(model: Any, node: _Node) -> _Node:
    vars(node).update(
        lineno=model.lineno,
        col_offset=model.col_offset,
        end_lineno=model.end_lineno,
        end_col_offset=model.end_col_offset,
    )
    return node


def _call(rule: str, model: ast.AST, *args: ast.expr) -> ast.expr:
    return _at(model, ast.Call(_at(model, ast.Name(f"_tile_{rule}", _LOAD)), list(args), []))


def _later(node: ast.expr) -> ast.expr:
    return _at(node, ast.Lambda(ast.arguments([], [], None, [], [], None, []), node))


def _reading(target: ast.expr) -> ast.expr:
    result: Any = copy.copy(target)
    result.ctx = _LOAD
    if isinstance(result, ast.Subscript):
        result.value = _reading(result.value)
    return result  # type: ignore[no-any-return]


class Rewriter(ast.NodeTransformer):
    """It changes the tree that it is given. The attributes of `modules` need no rule.

    `lasting_indices` are the indices of loops that may be read after them.
    """

    def __init__(self, modules: Container[str], lasting_indices: Container[str] = ()) -> None:
        self._modules, self._lasting_indices = modules, lasting_indices

    def visit(self, node: ast.AST) -> Any:
        kind = node.__class__
        if kind is ast.Name or kind is ast.Constant or not node._fields:
            return node
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            node.value.ctx = node.ctx  # in `x[i][j] = v`, `x[i]` is assigned to as well
        self.generic_visit(node)
        rule = getattr(self, f"_on_{kind.__name__}", None)
        return rule(node) if rule else node

    def _assign(self, model: ast.stmt, target: ast.expr, value: ast.expr) -> ast.stmt:
        """A tile never changes, so `x[i] = v` binds `x` to a new one."""
        while isinstance(target, ast.Subscript):
            index = _at(
                target, ast.Subscript(_at(target, ast.Name("_tile_index", _LOAD)), target.slice, _LOAD)
            )
            value = _call("with_item", target, _reading(target.value), index, value)
            if not isinstance(target.value, ast.Name | ast.Subscript):
                return _at(model, ast.Expr(_call("changed_in_place", target, value)))
            target = target.value
        stored: Any = copy.copy(target)
        stored.ctx = ast.Store()
        return _at(model, ast.Assign([stored], value))

    def _on_Assign(self, node: ast.Assign) -> Any:
        targets = [each for target in node.targets for each in ast.walk(target)]
        if not any(isinstance(each, ast.Subscript) for each in targets):
            node.value = _call("held", node.value, node.value)
            return node
        if len(node.targets) == 1 and isinstance(node.targets[0], ast.Subscript):
            return self._assign(node, node.targets[0], node.value)
        # Such as `x[0], x[1] = x[1], x[0]`: Python unpacks into names, from which the items are assigned.
        later: list[ast.stmt] = []

        def named(target: Any) -> Any:
            if isinstance(target, ast.Tuple | ast.List):
                target.elts = list(map(named, target.elts))
            if not isinstance(target, ast.Subscript):
                return target
            name = _at(target, ast.Name(f"_tile_item{len(later)}", ast.Store()))
            later.append(self._assign(node, target, _reading(name)))
            return name

        node.targets, node.value = list(map(named, node.targets)), _call("held", node.value, node.value)
        return [node, *later]

    def _on_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        value = _at(node, ast.BinOp(_reading(node.target), node.op, node.value))
        return self._assign(node, node.target, _call("held", node, value))

    def _on_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        if node.value is None:
            return _at(node, ast.Pass())
        annotation = node.annotation
        if isinstance(annotation, ast.Name) and isinstance(node.target, ast.Name):  # it may be an alias
            return self._assign(node, node.target, _call("declared", node, node.value, _later(annotation)))
        is_constexpr = "constexpr" in ast.unparse(annotation)
        return self._assign(
            node, node.target, node.value if is_constexpr else _call("held", node, node.value)
        )

    def _on_Return(self, node: ast.Return) -> ast.stmt:
        node.value = node.value and _call("held", node.value, node.value)
        return node

    def _on_Assert(self, node: ast.Assert) -> ast.stmt:
        check = _call("check", node, node.test, *filter(None, [node.msg]))
        return _at(node, ast.If(_call("is_debugging", node), [_at(node, ast.Expr(check))], []))

    def _on_While(self, node: ast.While) -> ast.stmt:
        node.test = _call("looping", node.test, node.test)
        return node

    def _on_For(self, node: ast.For) -> Any:
        if not isinstance(node.target, ast.Name) or node.target.id not in self._lasting_indices:
            return node
        index, steps = node.target.id, f"_tile_steps{node.lineno}"
        around: Any = ast.parse(_AROUND_A_LOOP.format(index=index, steps=steps))
        for each in ast.walk(around):
            _at(node.iter, each)
        take, before, after = around.body
        take.value, node.iter = node.iter, _reading(take.targets[0])
        return [take, before, node, after]

    def _on_Attribute(self, node: ast.Attribute) -> ast.expr:
        owner = node.value
        if not isinstance(node.ctx, ast.Load) or (isinstance(owner, ast.Name) and owner.id in self._modules):
            return node
        return _call("attribute", node, owner, _at(node, ast.Constant(node.attr)))

    def _on_Subscript(self, node: ast.Subscript) -> ast.expr:
        entries = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        if not isinstance(node.ctx, ast.Load) or any(isinstance(each, ast.Slice) for each in entries):
            return node
        return _call("item", node, node.value, node.slice)

    def _on_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        rule = "either" if isinstance(node.op, ast.Or) else "both"
        return _call(rule, node, *map(_later, node.values))

    def _on_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        return _call("negated", node, node.operand) if isinstance(node.op, ast.Not) else node

    def _on_Compare(self, node: ast.Compare) -> ast.expr:
        if len(node.ops) == 1 and not isinstance(node.ops[0], ast.In | ast.NotIn):
            return node
        names: Any = tuple(_COMPARISONS[type(each)] for each in node.ops)
        return _call(
            "compared", node, _at(node, ast.Constant(names)), node.left, *map(_later, node.comparators)
        )

    def _on_IfExp(self, node: ast.IfExp) -> ast.expr:
        return _call("chosen", node, node.test, _later(node.body), _later(node.orelse))

    def _on_List(self, node: ast.List) -> ast.expr:
        return _call("list", node, node) if isinstance(node.ctx, ast.Load) else node

    def _on_ListComp(self, node: ast.ListComp) -> ast.expr:
        return _call("list", node, node)

    _on_GeneratorExp = _on_ListComp

    def _on_comprehension(self, node: ast.comprehension) -> ast.AST:
        node.iter = _call("unrolled", node.iter, node.iter)
        return node

    def _on_Starred(self, node: ast.Starred) -> ast.expr:
        if isinstance(node.ctx, ast.Load):
            node.value = _call("unrolled", node, node.value)
        return node


def rewritten(
    function: ast.FunctionDef, modules: Container[str], lasting_indices: Container[str]
) -> ast.Module:
    """A module that defines the function, with no decorators, annotations or defaults to evaluate."""
    made = copy.deepcopy(function)
    parameters = made.args
    made.decorator_list, made.returns = [], None
    parameters.defaults, parameters.kw_defaults = [], [None] * len(parameters.kwonlyargs)
    for each in ast.walk(parameters):
        if isinstance(each, ast.arg):
            each.annotation = None
    return ast.Module([Rewriter(modules, lasting_indices).visit(made)], [])
