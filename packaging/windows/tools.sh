# shellcheck shell=bash
# Installs Wine and the Windows JDK, and runs Windows programs on a display and in a prefix of their own.

root=$(readlink -f -- "${BASH_SOURCE[0]%/*}/../..")
work=$root/.build
here=$root/packaging/windows
conda=$work/windows/conda
windows_jdk=$conda/Library/lib/jvm
windows_java_release=24
# shellcheck source=packaging/linux/tools.sh
. "$root/packaging/linux/tools.sh"
# shellcheck source=packaging/libraries.sh
. "$root/packaging/libraries.sh"
# shellcheck source=packaging/windows/assemble.sh
. "$here/assemble.sh"

# Sets $lacking, and fails, if something cannot be had on this machine.
# shellcheck disable=SC2034 # The caller reads it.
install_windows_tools() {
    local wanted=("openjdk=$windows_java_release")
    mapfile -t -O 1 wanted <"$here/conda.packages"
    lacking="a JDK for Linux"
    find_jdk || { exclusively install_jdk && find_jdk; } || return
    lacking="an x86-64 processor"
    [[ $(uname -m) == x86_64 ]] || return
    if [[ $(cat "$conda/ready" 2>/dev/null) != "${wanted[*]}" ]]; then
        lacking="micromamba, with which the Windows JDK is fetched"
        has micromamba || return
        lacking="conda-forge's Windows builds of ${wanted[*]}"
        rm -rf "$conda"
        micromamba create --yes --quiet --platform win-64 --prefix "$conda" --channel conda-forge "${wanted[@]}" >&2 ||
            return
        echo "${wanted[*]}" >"$conda/ready"
    fi
    lacking=Wine
    offer_packages "$here/wine.packages" && has wine
}

# Lasts until the script ends, and then ends every Windows program that it started. Sets $scratch.
start_wine() {
    local number
    exec 7>"$work/windows/lock"
    flock 7
    scratch=$(mktemp -d)
    export WINEPREFIX=$work/windows/prefix WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    unset WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME XDG_RUNTIME_DIR JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS
    trap 'wineserver --kill || true; jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT
    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1600x900x24 3>"$scratch/display" 2>/dev/null 7>&- &
    read -rt 30 number <"$scratch/display" || fail "Xvfb did not start."
    export DISPLAY=:$number
    mkdir -p "$WINEPREFIX"
    wineserver --persistent 7>&-
    # Wine's services keep the output of whichever program starts them, so that must not be one in a pipeline.
    timeout 300 wine wineboot >"$scratch/wineboot.log" 2>&1 || fail "$(cat "$scratch/wineboot.log")"
    if [[ ! -e $WINEPREFIX/ready ]]; then
        timeout 60 wine regedit "$(windows_path "$here/wine.reg")"
        touch "$WINEPREFIX/ready"
    fi
}

windows_path() { echo "Z:${1//\//\\}"; }
