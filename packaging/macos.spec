# SolonQt.app. Built by `python3 packaging/make_package.py macos`. It has not been run on a Mac.
import sys

sys.path.insert(0, SPECPATH)
from release.freezing import analyse
from release.project import APP_ID, COPYRIGHT, ICONS, MIME_TYPE, NAME, VERSION

RECORD_TYPE = f"{APP_ID}.game"

app = analyse()
program = EXE(PYZ(app.pure), app.scripts, exclude_binaries=True, name=NAME, console=False)
BUNDLE(
    COLLECT(program, app.binaries, app.datas, name=NAME),
    name=f"{NAME}.app",
    icon=str(ICONS / "solonqt.icns"),
    bundle_identifier=APP_ID,
    version=VERSION,
    info_plist={
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": f"{NAME} game",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [RECORD_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": RECORD_TYPE,
                "UTTypeDescription": f"{NAME} game",
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": ["solon"],
                    "public.mime-type": [MIME_TYPE],
                },
            }
        ],
    },
)
