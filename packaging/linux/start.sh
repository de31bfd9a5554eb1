# shellcheck shell=bash
# Starts a built Reins. Its folder holds what `lay_out` puts there, and the caches that `prepare` adds.

# Sets $reins_kind to the file of jvm/ that fits a command line.
reins_classify() {
    reins_kind=console
    while (($#)); do
        case $1 in
        --instance | --socket) shift ;;
        --instance=* | --socket=* | --owner) ;;
        -h | --help | -V | --version) reins_kind=client && break ;;
        serve) reins_kind=engine && break ;;
        mcp) reins_kind=mcp && break ;;
        range | export) reins_kind=compute && break ;;
        recordings) [[ ${2:-} == export ]] || { reins_kind=client && break; } ;;
        console | demo | -*) break ;;
        *) reins_kind=client && break ;;
        esac
        shift || break
    done
}

# Sets the array $reins_java to the command, less the program's arguments, for: JDK HOME KIND [JVM OPTION...]
reins_command() {
    reins_java=("$1/bin/java" "@$2/jvm/common.options" "@$2/jvm/$3.options"
        "-Dorg.sqlite.lib.path=$2/native" "-Djna.boot.library.path=$2/native" "${@:4}" -jar "$2/reins.jar")
}

# Becomes the program, for: JDK HOME [ARGUMENT...]
reins_start() {
    local options=()
    # With no locale, as under cron or an MCP client, Java would garble arguments and file names that are not ASCII.
    case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) if [[ ${LC_ALL:-} ]]; then export LC_ALL=C.UTF-8; else export LC_CTYPE=C.UTF-8; fi ;;
    esac
    reins_classify "${@:3}"
    [[ -s $2/$reins_kind.aot ]] && options+=("-XX:AOTCache=$2/$reins_kind.aot")
    [[ -s $2/guardian.aot ]] && options+=("-Dreins.guardian.cache=$2/guardian.aot")
    # With no graphics device, JavaFX would load all of Mesa only to turn it down.
    [[ -e /dev/dri || -e /dev/nvidiactl || -e /dev/dxg ]] || options+=(-Dprism.order=sw)
    reins_command "$1" "$2" "$reins_kind" "${options[@]}"
    exec "${reins_java[@]}" "${@:3}"
}
