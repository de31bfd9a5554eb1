# shellcheck shell=bash
# Starts a built Reins. Its folder holds reins.jar, lib/ and jvm/, and what `prepare` adds.

# Prints which file of jvm/ fits a command line.
reins_kind() {
    while (($#)); do
        case $1 in
        --instance | --socket) shift ;;
        --instance=* | --socket=* | --owner) ;;
        -h | --help | -V | --version) echo client && return ;;
        serve) echo engine && return ;;
        range | export) echo compute && return ;;
        recordings) [[ ${2:-} == export ]] || { echo client && return; } ;;
        console | demo | -*) break ;;
        *) echo client && return ;;
        esac
        shift || break
    done
    echo console
}

# Sets the array $reins_java to the command, less the program's arguments, for: JDK HOME KIND [JVM OPTION...]
reins_command() {
    reins_java=("$1/bin/java" "@$2/jvm/common.options" "@$2/jvm/$3.options" "-Dorg.sqlite.lib.path=$2/native"
        "${@:4}" -jar "$2/reins.jar")
}

# Becomes the program, for: JDK HOME [ARGUMENT...]
reins_start() {
    local kind cache=()
    # With no locale, as under cron or an MCP client, Java would garble arguments and file names that are not ASCII.
    case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) if [[ ${LC_ALL:-} ]]; then export LC_ALL=C.UTF-8; else export LC_CTYPE=C.UTF-8; fi ;;
    esac
    kind=$(reins_kind "${@:3}")
    [[ -s $2/$kind.aot ]] && cache=("-XX:AOTCache=$2/$kind.aot")
    reins_command "$1" "$2" "$kind" "${cache[@]}"
    exec "${reins_java[@]}" "${@:3}"
}
