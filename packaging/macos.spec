# SolonQt.app. Built by `python3 packaging/make_package.py macos`. It has not been run on a Mac.
import sys

sys.path.insert(0, SPECPATH)
from release.freezing import analyse
from release.project import APP_ID, COPYRIGHT, FILE_TYPES, ICONS, NAME, VERSION
from systems import LEAST_MACOS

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
        "LSMinimumSystemVersion": f"{LEAST_MACOS}.0",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": name,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [f"{APP_ID}.{ending}"],
            }
            for ending, (_, name) in FILE_TYPES.items()
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": f"{APP_ID}.{ending}",
                "UTTypeDescription": name,
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [ending],
                    "public.mime-type": [mime_type],
                },
            }
            for ending, (mime_type, name) in FILE_TYPES.items()
        ],
    },
)
