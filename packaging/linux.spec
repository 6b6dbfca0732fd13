# The one-folder Linux bundle. Built by `python3 packaging/make_package.py linux`.
import sys

sys.path.insert(0, SPECPATH)
from release.freezing import analyse

app = analyse()
program = EXE(PYZ(app.pure), app.scripts, exclude_binaries=True, name="solonqt", upx=False)
COLLECT(program, app.binaries, app.datas, name="solonqt", strip=True, upx=False)
