# shellcheck shell=bash disable=SC2154 # tools.sh sets the folders.
# Puts the Windows zip together. Wine must be running, since only a JDK's own jlink can link it.

runtime_modules=$(paste -sd, "$root/packaging/jvm/modules"),jdk.crypto.mscapi

# Sets $copy to a copy of the sources, built with JavaFX for Windows. Takes Maven's arguments.
build_for_windows() {
    copy=$scratch/copy
    sources+=(packaging/windows)
    package_copy "$copy" -Djavafx.platform=win "$@"
}

# Java's own generator seeds itself from the list of network adapters, which is slow on Windows and crashes Wine.
prefer_system_randomness() {
    sed -i -E 's/^(security\.provider\.1=)SUN\b/\1SunMSCAPI/; t; s/^(security\.provider\.[0-9]+=)SunMSCAPI/\1SUN/' \
        "$1/conf/security/java.security"
}

# It takes a while and changes only with the JDK, so it is kept.
link_runtime() {
    runtime=$conda/runtime-$(cat "$here/assemble.sh" "$root/packaging/jvm/modules" | cksum | cut -d' ' -f1)
    [[ -d $runtime ]] && return
    rm -rf "$conda"/runtime-*
    prefer_system_randomness "$windows_jdk"
    timeout 600 wine "$windows_jdk/bin/jlink.exe" --add-modules "$runtime_modules" --no-header-files --no-man-pages \
        --strip-java-debug-attributes --compress zip-6 --add-options=-Djava.net.preferIPv4Stack=true \
        --generate-cds-archive --output "$(windows_path "$runtime.new")" >"$scratch/jlink.log" 2>&1 </dev/null ||
        fail "jlink failed: $(cat "$scratch/jlink.log")"
    prefer_system_randomness "$runtime.new"
    rm -f "$runtime.new"/bin/server/classes_nocoops*.jsa
    # A process has one C++ library, and Tesseract crashes on one older than it was built with, as the JDK's is.
    cp "$conda"/{msvcp140,vcruntime140,vcruntime140_1}.dll "$runtime.new/bin"
    mv "$runtime.new" "$runtime"
}

# The runtime's own are in runtime/legal.
add_licences() {
    local package
    collect_licences "$copy" "$1"
    # Leptonica's library has the image formats built in. Debian keeps the terms of each beside its own build.
    for package in /usr/share/doc/{lib{tesseract,tiff,webp,gif}[0-9],liblept,libpng16,libopenjp2,zlib1g,tesseract-ocr-eng}*/copyright; do
        [[ $package == *-dev/* ]] || cp "$package" "$1/$(basename "${package%/*}").txt"
    done
    for package in libjpeg-turbo libdeflate vc14_runtime; do
        cp -R "$(grep -hoP '"extracted_package_dir": "\K[^"]+' "$conda/conda-meta/$package"-*.json)/info/licenses" "$1/$package"
    done
}

# Fills a folder from $copy.
assemble() {
    local home=$1 jar
    mkdir -p "$home"/{lib,native}
    cp -R "$copy/app/target/reins.jar" "$copy/packaging/jvm" "$home"
    # The manifest names what the program needs, also where the tests' libraries lie beside it.
    for jar in $(unzip -p "$home/reins.jar" META-INF/MANIFEST.MF | tr -d '\r' | sed -z 's/\n //g' | grep -o 'lib/[^ ]*'); do
        cp "$copy/app/target/$jar" "$home/lib"
    done
    sed 's/\r*$/\r/' "$here/reins.cmd" >"$home/reins.cmd"
    sed 's/\r*$/\r/' "$here/README.txt" >"$home/README.txt"

    maven --quiet --file "$copy/packaging/windows/pom.xml" "-Dinto=$home/native" >&2
    cp "$conda"/Library/bin/{turbojpeg,deflate}.dll "$home/native"
    # Otherwise each unpacks itself at every start, and Windows cannot delete the copy while it is loaded.
    unzip -qj "$home"/lib/jna-[0-9]*.jar com/sun/jna/win32-x86-64/jnidispatch.dll -d "$home/native"
    unzip -qj "$home"/lib/sqlite-jdbc-*.jar org/sqlite/native/Windows/x86_64/sqlitejdbc.dll -d "$home/native"

    # JavaFX's stay, at the top of its jar, and JNA's for the range, which Reins starts with no options.
    drop_native_libraries "$home/lib" '^([^/]+|com/sun/jna/win32-x86-64/.+)\.dll$'
    add_licences "$home/licences"

    link_runtime
    cp -R "$runtime" "$home/runtime"
}

# Writes the zip into a folder, and sets $zip to its path.
write_zip() {
    local name
    name=reins-$(cat "$copy/app/target/classes/dev/reins/app/command/version.txt")
    assemble "$scratch/zip/$name"
    mkdir -p "$1"
    zip=$(readlink -f "$1")/$name-windows-x64.zip
    rm -f "$zip"
    (cd "$scratch/zip" && zip -qr "${@:2}" "$zip" "$name")
}
