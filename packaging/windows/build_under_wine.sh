#!/usr/bin/env bash
# Builds the Windows installer and zip on Linux. The rig is set up once and then kept.
set -euo pipefail
# shellcheck source=packaging/windows/wine.sh
source "$(dirname "$0")/wine.sh"
require wine makensis micromamba x86_64-w64-mingw32-ld x86_64-w64-mingw32-objdump xvfb-run
[ -n "${DISPLAY:-}" ] || exec xvfb-run -a "$0" "$@"

python=$rig/python
libraries=$python/Lib/site-packages

install_python() {
    micromamba create -y -q -p "$python" --platform win-64 -c conda-forge python=3.11 icu
    # Later Qt releases open no window under Wine 8. Pip reads markers for the host, so
    # PyInstaller's Windows-only needs are named here.
    python3 -m pip install --quiet --platform win_amd64 --python-version 3.11 \
        --only-binary=:all: --upgrade --target "$libraries" \
        PySide6_Essentials==6.11.3 miniaudio pyinstaller pefile pywin32-ctypes
}

# Qt expects Windows' own icuuc.dll, which Wine 8 lacks. This one forwards to conda-forge's ICU.
# It goes into Wine's system folder, never into the bundle.
install_icu() {
    local system=$WINEPREFIX/drive_c/windows/system32 real version
    real=$(basename "$python"/Library/bin/icuuc[0-9]*.dll .dll)
    version=${real#icuuc}
    {
        echo "LIBRARY icuuc.dll"
        echo "EXPORTS"
        x86_64-w64-mingw32-objdump -p "$libraries/PySide6/Qt6Core.dll" |
            awk -v real="$real" -v version="$version" '
                /DLL Name:/ { inside = $3 == "icuuc.dll"; next }
                !NF { inside = 0 }
                inside && $1 != "vma:" { print $NF " = " real "." $NF "_" version }'
    } >"$rig/icuuc.def"
    x86_64-w64-mingw32-ld -m i386pep --shared -e 0 -o "$system/icuuc.dll" "$rig/icuuc.def"
    cp "$python"/Library/bin/icu{uc,dt}"$version".dll "$system"
}

if [ ! -e "$rig/ready" ]; then
    mkdir -p "$rig"
    install_python
    wineboot -i >/dev/null 2>&1
    winecfg -v win10 >/dev/null 2>&1
    install_icu
    touch "$rig/ready"
fi

cd "$root"
WINEPATH="$(winepath -w "$python");$(winepath -w "$python/Library/bin")" \
    windows "$python/python.exe" -m PyInstaller --noconfirm --clean --log-level WARN \
    --workpath build/work --distpath build/windows packaging/windows.spec
python3 packaging/make_package.py windows --frozen
