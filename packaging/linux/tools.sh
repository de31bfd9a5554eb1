# shellcheck shell=bash disable=SC2154 # The caller sets $root and $work.
# Finds or installs what a checkout needs (a JDK, Maven and system packages), and builds it.

java_release=25

say() { printf 'reins: %s\n' "$*" >&2; }

fail() {
    say "$@"
    exit 2
}

has() { command -v "$1" >/dev/null; }

# Sets $jdk, to the release that Reins is tested on or else to a later one.
find_jdk() {
    local comparison home line
    for comparison in '==' '>'; do
        for home in "${JAVA_HOME:-}" /usr/lib/jvm/* "$work/jdk/lib/jvm" ~/.sdkman/candidates/java/* ~/.jdks/* on-path; do
            if [[ $home == on-path ]]; then
                home=$(readlink -f "$(command -v javac)") || continue
                home=${home%/bin/javac}
            fi
            [[ -x $home/bin/javac && -r $home/release ]] || continue
            while read -r line; do
                if [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]] && (("${BASH_REMATCH[1]} $comparison $java_release")); then
                    jdk=$home
                    return
                fi
            done <"$home/release"
        done
    done
    return 1
}

install_jdk() {
    local package=openjdk-$java_release-jdk
    find_jdk && return
    # On a new machine apt has no lists yet, and cannot say what it offers.
    if has apt-get && { apt_offers "$package" || ! apt_offers dpkg; } && install_packages "$package"; then
        return
    fi
    has micromamba || fail "Reins needs JDK $java_release. Install $package (Debian 13, Ubuntu 24.04 and later)," \
        "or micromamba, with which this launcher fetches one; or unpack any JDK $java_release and set JAVA_HOME to it."
    agrees "Fetch JDK $java_release from conda-forge into $work/jdk?" ||
        fail "Run: micromamba create --prefix '$work/jdk' --channel conda-forge openjdk=$java_release"
    micromamba create --yes --quiet --prefix "$work/jdk" --channel conda-forge "openjdk=$java_release"
}

need_maven() {
    has mvn || { has apt-get && install_packages maven; } || fail "Reins is built with Maven. Install it, as mvn."
}

# Root is not asked. With no terminal to ask on, the answer is no.
agrees() {
    local answer
    if ((EUID == 0)); then
        say "$1 Yes, as root."
        return
    fi
    { printf 'reins: %s [y/N] ' "$1" >/dev/tty && read -r answer </dev/tty; } 2>/dev/null && [[ $answer == [yY]* ]]
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_offers() { [[ $(apt-cache madison "$1" 2>/dev/null) ]]; }

# Of a package's names in several releases, such as "libgtk-3-0t64|libgtk-3-0", the one that this release has.
name_here() {
    local name
    for name in ${1//|/ }; do
        apt_offers "$name" && break
    done
    echo "$name"
}

names_here() {
    local package
    for package in "$@"; do name_here "$package"; done | paste -sd' '
}

install_packages() {
    local names
    if agrees "Install $(names_here "$@") with apt?"; then
        # One broken source among several fails the update, and need not fail the install.
        as_root apt-get -qq update >&2 </dev/null || true
        read -ra names <<<"$(names_here "$@")"
        as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 \
            install --no-install-recommends "${names[@]}" >&2 </dev/null && return
    fi
    say "Not installed. As root, run: apt-get install $(names_here "$@")"
    return 1
}

package_names() { grep -hoE '^[^#[:space:]]+' "$@"; }

# Installs what these lists name and the system lacks. Where there is no dpkg, `reins doctor` names what is missing.
offer_packages() {
    has dpkg-query || return 0
    local wanted installed package name missing=()
    mapfile -t wanted < <(package_names "$@")
    # shellcheck disable=SC2068 # Split on purpose, into each package's names.
    installed=$(dpkg-query --show --showformat='${db:Status-Status}=${Package} ' ${wanted[@]//|/ } 2>/dev/null) || true
    for package in "${wanted[@]}"; do
        for name in ${package//|/ }; do
            [[ " $installed" == *" installed=$name "* ]] && continue 2
        done
        missing+=("$package")
    done
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

sources=(pom.xml .mvn assets packaging/jvm packaging/linux {engine,native,guardian,app}/{pom.xml,src/main})

# Names a build by the contents of its sources and by its Java, so no clock or timestamp can mislead it.
fingerprint() {
    local sum
    sum=$(cd "$root" && find "$jdk/release" "${sources[@]}" -type f -exec cksum {} + | LC_ALL=C sort | md5sum)
    echo "${sum:0:16}"
}

maven() {
    JAVA_HOME=$jdk MAVEN_OPTS="--sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED ${MAVEN_OPTS:-}" \
        mvn --batch-mode --no-transfer-progress "$@" </dev/null
}

# Builds a copy, so that it neither disturbs a test run nor leaves classes that the linter would skip.
package_copy() {
    local copy=$1
    shift
    rm -rf "$copy"
    mkdir -p "$copy"
    (cd "$root" && cp -R --parents "${sources[@]}" "$copy")
    need_maven
    (cd "$copy" && maven --quiet -Dquick -DskipTests "$@" package) >"$copy/log" 2>&1 || {
        cat "$copy/log" >&2
        fail "The build failed."
    }
}

# Lets the AOT cache hold the command-line parser, for: HOME
upgrade_picocli() {
    "$jdk/bin/java" -XX:TieredStopAtLevel=1 -cp "$1/reins.jar" dev.reins.app.packaging.ClassUpgrade "$1"/lib/picocli-*.jar
}

# Moves a built copy's program into the folder that it will run from, for: COPY HOME
lay_out() {
    local copy=$1 home=$2 machine
    machine=$(uname -m)
    mkdir -p "$home/native" "$copy/unpacked"
    mv "$copy/app/target/reins.jar" "$copy/app/target/lib" "$copy/packaging/jvm" "$home"
    upgrade_picocli "$home"
    # Otherwise each unpacks itself at every start, and a crash leaves the copy behind.
    (
        cd "$copy/unpacked" || exit
        "$jdk/bin/jar" xf "$home"/lib/sqlite-jdbc-*.jar "org/sqlite/native/Linux/$machine/"
        "$jdk/bin/jar" xf "$home"/lib/jna-[0-9]*.jar "com/sun/jna/linux-${machine//_/-}/"
        find . -name '*.so' -exec mv -t "$home/native" {} +
        # JavaFX looks beside its jars.
        cd "$home/lib" && "$jdk/bin/jar" xf javafx-graphics-*-linux*.jar lib
    )
}

# One build at a time; whoever waited finds it done.
exclusively() {
    mkdir -p "$work" 2>/dev/null || true
    [[ -w $work ]] || fail "Reins has to be built, and you cannot write to $work."
    (
        flock 9
        "$@" 9>&-
    ) 9>"$work/lock" >&2 </dev/null
}
