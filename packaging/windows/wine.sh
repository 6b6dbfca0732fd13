# shellcheck shell=bash
# Sourced by the two Wine scripts: where the rig is, and how Wine is run.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
rig=${SOLONQT_WINE_RIG:-$root/build/wine}
export WINEPREFIX=$rig/prefix WINEARCH=win64 WINEDEBUG=-all
# No prompts for Mono or Gecko, and no entries in the Linux desktop's menu.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="

require() {
    for program; do
        command -v "$program" >/dev/null && continue
        echo "$program is missing. See docs/releasing.md for what the Wine rig needs." >&2
        exit 1
    done
}

# A Windows program hangs when its output is a file, so it always gets a pipe.
windows() {
    wine "$@" </dev/null 2>&1 | cat
}
