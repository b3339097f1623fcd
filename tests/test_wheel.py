import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = [ROOT / "ptxedsl", ROOT / "codegen/ptxtile", ROOT / "kernels/ptxkernels", ROOT / "tools/ptxtools"]


def test_the_wheel_is_pure_python_and_holds_every_file_of_each_package(tmp_path):
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    expected = {f"{package.name}/py.typed" for package in PACKAGES} | {"ptxedsl/opcodes.pyi", "ptxedsl.pth"}
    for package in PACKAGES:
        copy = tmp_path / package.relative_to(ROOT)
        shutil.copytree(package, copy, ignore=shutil.ignore_patterns("__pycache__", ".*"))
        expected |= {path.relative_to(copy.parent).as_posix() for path in copy.rglob("*") if path.is_file()}

    build = "from setuptools import build_meta; build_meta.build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True)

    (wheel,) = tmp_path.glob("dist/*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected
