"""Packs the repository's own lessons into the wheel, as the project `cuecast/bundled`."""

from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleLessons(BuildHookInterface):
    def initialize(self, version, build_data):
        if version == "editable":
            return
        root = Path(self.root)
        files = [path for folder in ("scenes", "narration", "assets") for path in (root / folder).rglob("*")]
        for path in [root / "cuecast.toml", *files]:
            if path.is_file() and "__pycache__" not in path.parts:
                build_data["force_include"][str(path)] = (
                    f"cuecast/bundled/{path.relative_to(root).as_posix()}"
                )
