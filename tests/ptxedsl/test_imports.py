"""The package imports its parts only as they are used."""

import subprocess
import sys

import ptxedsl


def imported_by(source):
    printed = subprocess.check_output(
        [sys.executable, "-c", f"import sys; {source}; print(*sys.modules)"], text=True
    )
    return {name.removeprefix("ptxedsl.") for name in printed.split() if name.startswith("ptxedsl.")}


def test_the_package_alone_imports_nothing():
    assert imported_by("import ptxedsl") == set()


def test_building_imports_no_parser_and_only_the_instructions_that_it_uses():
    found = imported_by("import ptxedsl; str(ptxedsl.Module.of(ptxedsl.Kernel('k')))")
    assert "isa.control" in found
    assert not found & {"parser", "counting", "runtime", "emulator", "isa.diagnosis", "isa.matrix"}


def test_every_public_name_is_there():
    assert all(hasattr(ptxedsl, name) for name in ptxedsl.__all__)
    assert set(ptxedsl.__all__) <= set(dir(ptxedsl))
