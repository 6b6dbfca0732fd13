# The Windows folder: a windowed program, and a console one for the command line.
# Built by `python packaging/make_package.py windows`.
import sys

from PyInstaller.utils.win32 import versioninfo

sys.path.insert(0, SPECPATH)
from release.freezing import analyse
from release.project import AUTHORS, COPYRIGHT, ICONS, NAME, VERSION
from release.windows import CONSOLE_PROGRAM

US_ENGLISH, UNICODE = 0x0409, 1200


def details(file_name, description):
    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {
        "CompanyName": AUTHORS,
        "FileDescription": description,
        "FileVersion": VERSION,
        "InternalName": file_name,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{file_name}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = versioninfo.StringTable(
        f"{US_ENGLISH:04X}{UNICODE:04X}",
        [versioninfo.StringStruct(key, value) for key, value in strings.items()],
    )
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            versioninfo.StringFileInfo([table]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [US_ENGLISH, UNICODE])]),
        ],
    )


def program(name, description, console):
    return EXE(
        modules,
        app.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=str(ICONS / "solonqt.ico"),
        version=details(name, description),
        upx=False,
    )


app = analyse()
modules = PYZ(app.pure)
COLLECT(
    program(NAME, NAME, console=False),
    program(CONSOLE_PROGRAM, f"{NAME} command line", console=True),
    app.binaries,
    app.datas,
    name=NAME,
    upx=False,
)
