"""Each test has a Python environment of its own, with a package that poses as the real Triton."""

import os
import site
import subprocess
import sys
import sysconfig
import venv

import pytest

from ptxtools import startup

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the scripts are for a POSIX shell")
WHICH = "import importlib.util as u; print('as_triton' in u.find_spec('triton').origin)"


@pytest.fixture
def python(tmp_path):
    venv.create(tmp_path / "env", symlinks=True)
    packages = tmp_path / sysconfig.get_path("purelib", "venv", {"base": "env"})
    (packages / "triton").mkdir()
    (packages / "triton/__init__.py").write_text("")
    inherited = [f"import site; site.addsitedir({folder!r})" for folder in site.getsitepackages()]
    (packages / "a.pth").write_text("\n".join([*filter(os.path.isabs, sys.path), *inherited]))
    (packages / "ptxedsl.pth").write_text(startup.pth_line(by_default=False))
    (script := tmp_path / "env/bin/which-triton").write_text(f"#!{tmp_path}/env/bin/python\n{WHICH}")
    script.chmod(0o755)

    def run(*arguments, **variables):
        command, environment = [tmp_path / "env/bin/python", *arguments], {"PATH": os.defpath, **variables}
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        return done.stdout + done.stderr

    run.packages = packages
    return run


def test_run_takes_commands_and_reaches_children_with_a_path_of_their_own(python, tmp_path):
    (tmp_path / "which-triton").mkdir()  # as in a checkout of the command's own package
    (script := tmp_path / "job.sh").write_text(
        f"#!/bin/sh\nPYTHONPATH={python.packages} env/bin/which-triton"
    )
    script.chmod(0o755)
    for command in ("which-triton", "./job.sh"):
        assert python("-m", "ptxtools", "run", command) == "True\n"
    assert python("-c", WHICH) == "False\n"


def test_enable_and_disable_switch_an_environment_and_leave_nothing(python):
    before = sorted(python.packages.iterdir())
    assert f"The Triton in {python.packages / 'triton'} is untouched" in python("-m", "ptxtools", "enable")
    versions = "import importlib.metadata as m; print(m.version('triton')); import triton; print(triton.jit)"
    assert python("-I", "-c", versions).startswith("3.9.0\n<function jit")
    assert python("-c", WHICH, PTXEDSL_AS_TRITON="0") == "False\n"
    assert "Removed" in python("-m", "ptxtools", "disable")
    assert python("-c", WHICH) == "False\n" and sorted(python.packages.iterdir()) == before
