"""Whatever a kernel read while it compiled, a change to it is seen at the next launch."""

import sys
import types

import numpy as np
import pytest

import ptxtile.language as tl
from ptxedsl import runtime

PRELUDE = """
import collections, dataclasses, fractions, functools, os, types
import numpy as np
import ptxtile, ptxtile.language as tl
C = tl.constexpr

class Base:
    scale = 2
    def get(self):
        return self.scale

class Derived(Base):
    pass

@dataclasses.dataclass(slots=True)
class Slotted:
    scale: int = 2

class Computed:
    base = 2
    @property
    def scale(self):
        return float(self.base)
    def __getitem__(self, key):
        return self.base

@ptxtile.aggregate
class Record:
    scale: tl.constexpr = 2

module = types.ModuleType("settings")
"""
# The setting, an expression that gives 2, and a change that makes it give 5.
ROUTES = {
    "global": ("X = C(2)", "X", "X = C(5)"),
    "instance over class": ("X = C(Base())", "X.scale", "X.value.scale = 5"),
    "subclass over base": ("", "Derived.scale", "Derived.scale = 5"),
    "base under subclass": ("", "Derived.scale", "Base.scale = 5"),
    "slot": ("X = C(Slotted())", "X.scale", "X.value.scale = 5"),
    "property": ("X = C(Computed())", "X.scale", "X.value.base = 5"),
    "method": ("X = C(Base())", "X.get()", "X.value.scale = 5"),
    "replaced method": ("X = C(Base())", "X.get()", "Base.get = lambda self: 5"),
    "subscripted object": ("X = C(Computed())", "X[0]", "X.value.base = 5"),
    "compared object": ("X, Y = C(Slotted()), C(Slotted())", "2 if X == Y else 5", "X.value.scale = 3"),
    "printed object": ("X = C(Slotted(22))", "len(str(X)) - 15", "X.value.scale = 22222"),
    "absent at first": ("", "getattr(module, 'SCALE', 2)", "module.SCALE = 5"),
    "deleted": ("module.SCALE = 2", "getattr(module, 'SCALE', 5)", "del module.SCALE"),
    "lazy module": ("L = [2]; module.__getattr__ = lambda name: L[0]", "module.SCALE", "L[0] = 5"),
    "shadowed builtin": ("", "abs(2)", "abs = ptxtile.constexpr_function(lambda x: 5)"),
    "list": ("X = C([2])", "X[0]", "X.value[0] = 5"),
    "longer list": ("X = C([0, 0])", "len(X)", "X.value.extend([0] * 3)"),
    "list in a tuple": ("X = C(([2],))", "X[0][0]", "X.value[0][0] = 5"),
    "list in a module": ("module.L = [2]", "module.L[0]", "module.L[0] = 5"),
    "dict": ("X = C({'a': {'b': 2}})", "X['a']['b']", "X.value['a']['b'] = 5"),
    "new key": ("X = C({})", "X.get('a', 2)", "X.value['a'] = 5"),
    "equal item": ("X = C([1])", "5 if isinstance(X[0], float) else 2", "X.value[0] = 1.0"),
    "user dict": ("X = C(collections.UserDict(a=2))", "X['a']", "X.value['a'] = 5"),
    "set": ("X = C({1, 2})", "len(X)", "X.value.update({3, 4, 5})"),
    "array": ("X = C(np.full(1, 2))", "X[0]", "X.value[0] = 5"),
    "object in a list": ("X = C([Slotted()])", "X[0].scale", "X.value[0].scale = 5"),
    "namespace": ("X = C(types.SimpleNamespace(a=Slotted()))", "X.a.scale", "X.value.a.scale = 5"),
    "aggregate": ("X = C(Record(2))", "X.scale", "X.value.scale = 5"),
    "aggregate's default": ("", "Record().scale", "Record.scale = 5"),
    "environment": ("", "int(os.environ.get('TILE_SCALE', '2'))", "os.environ['TILE_SCALE'] = '5'"),
    "getenv": ("", "int(os.getenv('TILE_SCALE', '2'))", "os.environ['TILE_SCALE'] = '5'"),
    "partial": ("L = [2]; X = C(functools.partial(min, L))", "X()", "L[0] = 5"),
}
# Those that only Python code can take.
PYTHON_ROUTES = {
    "local alias": ("X = Slotted()", "(lambda x: x.scale)(X)", "X.scale = 5"),
    "alias's property": ("X = Computed()", "(lambda x: x.scale)(X)", "X.base = 5"),
    "endless property": ("X = [fractions.Fraction(2), 2j]", "X[0].real.real + X[1].real", "X[0] = 5"),
    "all fields": ("X = Slotted()", "dataclasses.astuple(X)[0]", "X.scale = 5"),
    "computed name": ("N = 'sca'", "getattr(Base, N + 'le')", "Base.scale = 5"),
    "default argument": ("def g(held=[2]): return held[0]", "g()", "g.__defaults__[0][0] = 5"),
    "constructor": ("N = 2\nclass K:\n  def __init__(self): self.n = N", "K().n", "N = 5"),
    "local import": ("N = 2\ndef g():\n  from user import N\n  return N", "g()", "N = 5"),
    "globals": ("N = 2", "globals()['N']", "N = 5"),
    "context variable": ("import contextvars; X = contextvars.ContextVar('x')", "X.get(2)", "X.set(5)"),
    "dict view": ("D = {'a': 2}; X = D.values()", "sum(X)", "D['a'] = 5"),
    "buffer": ("import array; X = array.array('i', [2])", "X[0]", "X[0] = 5"),
    "array of objects": ("X = np.array([[2], None], object)", "X[0][0]", "X[0][0] = 5"),
    "weak reference": ("import weakref; B = Base(); X = weakref.ref(B)", "X().scale", "B.scale = 5"),
    "other module": ("exec('N = 2\\ndef g(): return N', vars(module))", "module.g()", "module.N = 5"),
}
IN_KERNEL = "@ptxtile.jit\ndef kernel(out):\n    tl.store(out, {})\n"
IN_FUNCTION = "@ptxtile.constexpr_function\ndef setting():\n    return {}\n" + IN_KERNEL.format("setting()")


def stored(kernel):
    """What three launches store: on a GPU the third goes through a generated launcher."""
    outputs = [runtime.to_device(np.full(1, -1, np.int32)) for _ in range(3)]
    for out in outputs:
        kernel[(1,)](out)
    (only,) = {int(out.to_host()[0]) for out in outputs}
    return only


@pytest.fixture
def define(tmp_path, monkeypatch):
    monkeypatch.setenv("TILE_SCALE", "2")
    monkeypatch.setitem(sys.modules, "user", module := types.ModuleType("user"))

    def run(source):
        (path := tmp_path / "user.py").write_text(PRELUDE + source)
        exec(compile(PRELUDE + source, path, "exec"), vars(module))
        return vars(module)

    return run


def check(define, template, setting, expression, change):
    names = define(f"{setting}\n{template.format(expression)}")
    assert stored(names["kernel"]) == 2
    exec(change, names)
    assert stored(names["kernel"]) == 5


@pytest.mark.parametrize("route", ROUTES)
def test_a_change_to_what_a_kernel_read_is_seen(gpu, define, route):
    check(define, IN_KERNEL, *ROUTES[route])


@pytest.mark.parametrize("route", ROUTES | PYTHON_ROUTES)
def test_a_change_to_what_a_constexpr_function_read_is_seen(gpu, define, route):
    setting, expression, change = (ROUTES | PYTHON_ROUTES)[route]
    if "X = C(" in setting or "X, Y" in setting:  # Python code holds the plain objects
        setting, change = f"C = lambda value: value\n{setting}", change.replace(".value", "")
    check(define, IN_FUNCTION, setting, expression, change)


def test_a_change_to_a_tensor_or_to_a_setting_of_torch_is_seen(either_device, define):
    torch = pytest.importorskip("torch")
    check(define, IN_FUNCTION, "import torch; X = torch.tensor(2)", "X.item()", "X.fill_(5)")
    with torch.enable_grad():
        check(define, IN_FUNCTION, "", "5 - 3 * torch.is_grad_enabled()", "torch.set_grad_enabled(False)")


def test_a_helpers_default_may_be_edited_in_place(either_device, define):
    helper = "L = [2]\n@ptxtile.jit\ndef helper(held=L):\n    return held[0]"
    check(define, IN_KERNEL, helper, "helper()", "L[0] = 5")


@pytest.mark.parametrize("template", [IN_KERNEL, IN_FUNCTION], ids=["kernel", "function"])
def test_a_field_that_was_not_read_may_change_freely(either_device, define, template):
    value = "module.X.scale"
    names = define("module.X = Base(); module.X.step = 0\n" + template.format(value))
    out = runtime.to_device(np.zeros(1, np.int32))
    first = names["kernel"][(1,)](out)
    names["module"].X.step = 1
    assert names["kernel"][(1,)](out) is first


def test_a_setting_that_is_rebound_to_the_same_value_compiles_nothing(define, compiles, monkeypatch):
    monkeypatch.setenv("PTXEDSL_CACHE_BYTES", "0")
    names = define("X = C(2)\n" + IN_KERNEL.format("X"))
    for _ in range(3):
        names["X"] = tl.constexpr(2)
        assert stored(names["kernel"]) == 2
    assert len(compiles) == 1


def test_turning_on_a_kernels_debug_reaches_its_launcher(gpu, define):
    kernel, out = define(IN_KERNEL.format("2"))["kernel"], runtime.to_device(np.zeros(1, np.int32))
    assert stored(kernel) == 2
    kernel.debug = True
    assert kernel[(1,)](out).options.debug


def test_a_pinned_launch_sees_a_changed_setting(either_device, define):
    names = define("X = C([2])\n" + IN_KERNEL.format("X[0]"))
    launch, out = names["kernel"].pin((1,)), runtime.to_device(np.zeros(1, np.int32))
    for value in (2, 2, 2, 2, 5):
        names["X"].value[0] = value
        launch(out)
        assert out.to_host()[0] == value
