# shellcheck shell=bash disable=SC2154 # The caller sets $root and $jdk, and has linux/tools.sh.
# What every package does with the libraries that it carries.

# For: COPY FOLDER. The copy is one that package_copy built, with its lib/ still in place.
collect_licences() {
    local copy=$1 folder=$2 jar name
    mkdir -p "$folder"
    cp "$root"/packaging/licences/* "$root"/assets/fonts/*-LICENSE.txt "$folder"
    cp "$jdk/legal/java.base/LICENSE" "$folder/GPL-2.0-with-Classpath-exception.txt"
    unzip -p "$copy"/app/target/lib/jna-[0-9]*.jar META-INF/LGPL2.1 >"$folder/LGPL-2.1.txt"
    unzip -p "$copy"/app/target/lib/jackson-core-*.jar META-INF/LICENSE >"$folder/Apache-2.0.txt"

    # Only a run that has built the modules can resolve them, and they are up to date.
    (cd "$copy" && maven --quiet -Dquick -Dmaven.main.skip -Dmaven.resources.skip -Dmaven.test.skip test-compile \
        org.codehaus.mojo:license-maven-plugin:2.7.0:add-third-party -Dlicense.failOnMissing \
        -Dlicense.excludedScopes=test -Dlicense.excludedGroups=dev.reins) >&2 ||
        fail "The libraries' licences could not be listed."
    cat "$copy/app/target/generated-sources/license/THIRD-PARTY.txt" >>"$folder/README.txt"

    for jar in "$copy"/app/target/lib/*.jar; do
        name=${jar##*/}
        name=${name%.jar}
        # The tests' libraries may lie there too.
        grep -qF ":${name%-[0-9]*}:" "$folder/README.txt" || continue
        # Status 11 is a jar with no such file.
        unzip -qCjo "$jar" '*licen[cs]e*' '*notice*' -x '*.class' -d "$folder/$name" 2>/dev/null || (($? == 11))
    done
    find "$folder" -type d -empty -delete
}

# For: LIB KEEP. Takes each native library out of the jars in a folder, unless its path matches the expression.
drop_native_libraries() {
    local jar unwanted
    for jar in "$1"/*.jar; do
        mapfile -t unwanted < <(unzip -Z1 "$jar" | grep -E '\.(so|a|dll|dylib|jnilib)$' | grep -vE "$2")
        ((${#unwanted[@]} == 0)) || zip --quiet --delete "$jar" "${unwanted[@]}"
    done
}
