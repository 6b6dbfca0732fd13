import json
import re
import tomllib

from first_run import ROOT
from release import wine
from release.project import PACKAGING
from release.winget import write_manifest
from solonqt import __version__

SHA256_OF_ABC = "BA7816BF8F01CFEA414140DE5DAE2223B00361A396177A9CB410FF61F20015AD"


def fields(file):
    pairs = (line.split(": ", 1) for line in file.read_text("utf-8").splitlines()[1:])
    return {key: json.loads(value) for key, value in pairs}


def test_the_winget_manifest_leads_to_this_very_installer(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://forge.example")
    monkeypatch.setenv("GITHUB_REPOSITORY", "owner/game")
    (tmp_path / "setup.exe").write_bytes(b"abc")

    write_manifest(tmp_path / "setup.exe")

    files = {file.name: fields(file) for file in sorted(tmp_path.glob("*.yaml"))}
    assert {name: each["ManifestType"] for name, each in files.items()} == {
        "SolonQt.SolonQt.installer.yaml": "installer",
        "SolonQt.SolonQt.locale.en-US.yaml": "defaultLocale",
        "SolonQt.SolonQt.yaml": "version",
    }
    installing, about, version = files.values()
    assert {(each["PackageIdentifier"], each["PackageVersion"]) for each in files.values()} == {
        ("SolonQt.SolonQt", __version__)
    }
    # winget-pkgs has deprecated every schema before 1.7, and wants each file to name its own.
    for name, each in files.items():
        kind, schema = each["ManifestType"], each["ManifestVersion"]
        assert tuple(map(int, schema.split("."))) >= (1, 7)
        heading = (tmp_path / name).read_text("utf-8").splitlines()[0]
        assert heading.endswith(f"=https://aka.ms/winget-manifest.{kind}.{schema}.schema.json")
    address = f"https://forge.example/owner/game/releases/download/v{__version__}/setup.exe"
    assert installing["Installers"] == [
        {"Architecture": "x64", "InstallerUrl": address, "InstallerSha256": SHA256_OF_ABC}
    ]
    assert version["DefaultLocale"] == about["PackageLocale"]
    assert about["License"] == "MIT" and 3 <= len(about["ShortDescription"]) <= 256
    # By these winget knows a copy that is installed already.
    script = (PACKAGING / "windows" / "installer.nsi").read_text()
    assert f'\\Uninstall\\{installing["ProductCode"]}"' in script
    assert f'DisplayName "{about["PackageName"]}"' in script


def test_the_python_under_wine_has_all_that_the_game_needs():
    def names(requirements):
        return {re.match(r"[\w-]+", each)[0] for each in requirements}

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]

    assert names(project["dependencies"]) <= names(wine.WHEELS)
