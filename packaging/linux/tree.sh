# shellcheck shell=bash disable=SC2154 # The caller sets $root, $work and $jdk.
# Builds the tree that both packages hold: bin/, lib/ and share/, which work under /usr or any other folder.

link_runtime() {
    "$jdk/bin/jlink" --add-modules "$(paste -sd, "$root/packaging/jvm/modules")" --no-header-files --no-man-pages \
        --strip-java-debug-attributes --output "$1"
    # Sound would need ALSA, and a splash screen is never shown.
    rm -f "$1"/bin/keytool "$1"/lib/lib{jsound,splashscreen}.so
    # The guardian and the range start from this archive. Of the four that jlink would make, no other is ever used.
    "$1/bin/java" -Xshare:dump -Xmx128m >/dev/null
}

add_program() {
    local copy=$1 home=$2 machine kind
    machine=$(uname -m)
    lay_out "$copy" "$home"
    # The range finds JNA's library in its jar, and junixsocket finds its own there.
    drop_native_libraries "$home/lib" "/linux-${machine//_/-}/|/${machine/x86_64/amd64}-Linux-"
    link_runtime "$home/runtime"
    cp "$copy"/packaging/linux/{reins,start.sh} "$home"
    "$copy/packaging/linux/prepare" "$home/runtime" "$home" || true
    for kind in client mcp engine console guardian; do
        [[ -s $home/$kind.aot ]] || fail "The $kind cache could not be made. See $home/prepare.log."
    done
    rm "$home/prepare.log"
}

add_desktop_files() {
    local share=$1 size
    install -D "$root/packaging/linux/reins.desktop" "$share/applications/reins.desktop"
    install -D "$root/assets/icon/reins.svg" "$share/icons/hicolor/scalable/apps/reins.svg"
    for size in 64 256; do
        install -D "$root/assets/icon/reins-$size.png" "$share/icons/hicolor/${size}x$size/apps/reins.png"
    done
}

add_shell_files() {
    local reins=$1 share=$2
    mkdir -p "$share"/{man/man1,bash-completion/completions,zsh/vendor-completions}
    "$reins" manual | gzip -9n >"$share/man/man1/reins.1.gz"
    "$reins" completion bash >"$share/bash-completion/completions/reins"
    "$reins" completion zsh >"$share/zsh/vendor-completions/_reins"
}

# Fills this folder, unless it was filled from the same sources. Its usr/ is the tree.
build_tree() {
    local stage=$1 copy=$work/copy
    local tree=$stage/usr
    [[ -e $stage/ready ]] && return
    say "Building the packages' files."
    rm -rf "$work"/tree-*
    package_copy "$copy"
    collect_licences "$copy" "$tree/share/doc/reins/licences"
    add_program "$copy" "$tree/lib/reins"
    mkdir "$tree/bin"
    ln -s ../lib/reins/reins "$tree/bin/reins"
    add_desktop_files "$tree/share"
    add_shell_files "$tree/bin/reins" "$tree/share"
    cp -R "$root"/{README.md,docs} "$tree/share/doc/reins"
    chmod -R u+w,go-w,a+rX "$tree"
    find "$tree/share" "$tree"/lib/reins/{lib,native} -type f -exec chmod 644 {} +
    rm -rf "$copy"
    touch "$stage/ready"
}
