"""Compiles the kernels into a wheel. Where that is impossible, the wheel is plain Python."""

import os
import platform
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KernelsHook(BuildHookInterface):  # type: ignore[type-arg]
    _scratch = ""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path[:0] = [self.root, str(Path(self.root, "packaging"))]
        from compiling.build import CompileError, compile_all
        from compiling.compilers import for_this_machine
        from solonqt import kernels

        asked = os.environ.get(kernels.SWITCH)
        if asked == kernels.INTERPRETED:
            return
        folder = kernels.BUILDS / kernels.FAST
        if version != "editable":
            self._scratch = tempfile.mkdtemp()
            folder = Path(self._scratch, kernels.FAST)
        try:
            compile_all(folder, kernels.FAST, for_this_machine())
        except (CompileError, OSError) as error:
            if asked:
                raise
            self.app.display_warning(f"The solver will run interpreted, and slowly. {error}")
            return
        if self._scratch:
            place = f"solonqt/{kernels.BUILDS.name}/{kernels.FAST}"
            build_data["force_include"][str(folder)] = place
            build_data["pure_python"] = False
            build_data["tag"] = f"cp311-abi3-{_platform_tag()}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)


def _platform_tag() -> str:
    from systems import LEAST_MACOS

    if sys.platform == "darwin":  # The compiler builds for this processor only.
        return f"macosx_{LEAST_MACOS}_0_{platform.machine()}"
    return sysconfig.get_platform().replace("-", "_").replace(".", "_")
