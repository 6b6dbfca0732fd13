"""The three files by which winget installs a release, for a pull request to winget-pkgs."""

import hashlib
import json
import os
import tomllib
from pathlib import Path

from first_run import ROOT

from .project import AUTHORS, COPYRIGHT, FILE_TYPES, NAME, VERSION

IDENTIFIER = f"{NAME}.{NAME}"
_SCHEMA = "1.12.0"  # winget-pkgs refuses one that is deprecated, and one that is too new.
_LOCALE = "en-US"


def write_manifest(installer: Path) -> None:
    """Beside the installer, whose checksum it holds."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    home = _home_page()
    about = {
        "PackageLocale": _LOCALE,
        "Publisher": AUTHORS,
        "PackageName": NAME,
        "PackageUrl": home,
        "License": project["license"],
        "Copyright": COPYRIGHT,
        "ShortDescription": project["description"],
        "Moniker": project["name"],
        "Tags": ["cards", "freecell", "game", "klondike", "patience", "solitaire", "spider"],
    }
    download = {
        "Architecture": "x64",
        "InstallerUrl": f"{home}/releases/download/v{VERSION}/{installer.name}",
        "InstallerSha256": hashlib.sha256(installer.read_bytes()).hexdigest().upper(),
    }
    installing = {
        "MinimumOSVersion": "10.0.17763.0",  # Windows 10, version 1809.
        "InstallerType": "nullsoft",
        "Scope": "user",
        "UpgradeBehavior": "install",
        "ProductCode": NAME,  # The installer's key in the list of programs.
        "FileExtensions": list(FILE_TYPES),
        "Installers": [download],
    }
    for ending, kind, fields in (
        ("yaml", "version", {"DefaultLocale": _LOCALE}),
        (f"locale.{_LOCALE}.yaml", "defaultLocale", about),
        ("installer.yaml", "installer", installing),
    ):
        whole = {"PackageIdentifier": IDENTIFIER, "PackageVersion": VERSION, **fields}
        lines = _lines(whole | {"ManifestType": kind, "ManifestVersion": _SCHEMA})
        schema = f"https://aka.ms/winget-manifest.{kind}.{_SCHEMA}.schema.json"
        text = "\n".join([f"# yaml-language-server: $schema={schema}", *lines, ""])
        installer.with_name(f"{IDENTIFIER}.{ending}").write_text(text, "utf-8")


def _home_page() -> str:
    """The release workflow knows the repository. Elsewhere it is plainly a stand-in."""
    server = os.environ.get("GITHUB_SERVER_URL", "https://solonqt.invalid")
    return f"{server}/{os.environ.get('GITHUB_REPOSITORY', 'solonqt')}"


def _lines(fields: dict[str, object]) -> list[str]:
    """A value in JSON is also one in YAML."""
    return [f"{key}: {json.dumps(value)}" for key, value in fields.items()]
