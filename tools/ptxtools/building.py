"""A step of setuptools' build. It adds the `.pth` file by which `ptxedsl run` reaches every child process."""

import runpy
from pathlib import Path

from setuptools.command.build_py import build_py


class BuildWithPth(build_py):  # type: ignore[misc]
    def run(self) -> None:
        super().run()
        folder = self.get_finalized_command("install").install_lib if self.editable_mode else self.build_lib
        line = runpy.run_path(str(Path(__file__).with_name("startup.py")))["pth_line"](by_default=False)
        Path(folder, "ptxedsl.pth").write_text(line)
