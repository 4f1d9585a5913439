"""Reads the .meta files of a Unity package that has every platform's library."""

import sys
from pathlib import Path

import yaml

package = Path(sys.argv[1])
assets = [path for path in package.rglob("*") if path.suffix != ".meta"]
metas = {
    path.relative_to(package).as_posix(): yaml.load(
        Path(f"{path}.meta").read_text(), yaml.BaseLoader
    )
    for path in assets
}
assert len({meta["guid"] for meta in metas.values()}) == len(assets)

# Those of the first release, which users' projects refer to.
assert metas["Runtime/Rng.cs"]["guid"] == "0b7ef87e8932ad8bd110800a4031b273"
assert metas["Plugins/Windows/x86_64/sameseed.dll"]["guid"] == "e05d882d4e6f720b004faf9e02c4153f"

# Unity refuses two plugins of one name that are on for the same platform and CPU.
uses = []
for name, meta in metas.items():
    if name.startswith("Plugins/") and "folderAsset" not in meta:
        platforms = meta["PluginImporter"]["platformData"]
        enabled = [platform for platform in platforms if platform["second"]["enabled"] == "1"]
        assert len([it for it in enabled if "Editor" not in it["first"]]) == 1, name
        uses += map(repr, enabled)
assert len(uses) == len(set(uses)) == 18, uses

# An older Unity copies both of Windows' 64-bit plugins to one place, unless one is left out.
constraints = {
    name: meta["PluginImporter"]["defineConstraints"]
    for name, meta in metas.items()
    if meta.get("PluginImporter", {}).get("defineConstraints")
}
assert constraints == {"Plugins/Windows/ARM64/sameseed.dll": ["UNITY_2023_1_OR_NEWER"]}, constraints
