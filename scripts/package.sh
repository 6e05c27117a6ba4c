# shellcheck shell=bash disable=SC2154 # dev sets root, build and cache.
# ./dev package [--check] makes the .deb and has lintian judge it. --check then uses it in a clean Debian root.

if (($#)) && [[ $* != --check ]]; then
    usage >&2
    exit 2
fi

install build run package "${@#--}"
compile OFF manuals

version=$("$build/bin/countersign-cli" --version)
deb=$build/countersign_${version}_$(dpkg --print-architecture).deb
# dpkg's tools expect a folder named debian, with the package's files in debian/countersign.
work=$build/package
tree=debian/countersign
docs=$tree/usr/share/doc/countersign

umask 022
rm -rf "$work"
mkdir -p "$work/$tree/DEBIAN"
cd "$work" || exit
DESTDIR=$work/$tree cmake --install "$build" --prefix /usr >/dev/null
programs=("$tree"/usr/bin/* "$tree"/usr/libexec/countersign/*)
strip --remove-section=.comment --remove-section=.note "${programs[@]}"

cp "$root/packaging/debian/control" debian
cat >debian/changelog <<END
countersign ($version) bookworm; urgency=medium

  * See CHANGELOG.md for what is new in this version.

 -- $(sed -n 's/^Maintainer: //p' debian/control)  $(date -uR -d "@${SOURCE_DATE_EPOCH:-$EPOCHSECONDS}")
END
cp debian/changelog "$root/packaging/debian/copyright" "$docs"
gzip -9n "$docs/changelog" "$tree"/usr/share/man/man1/*

dpkg-shlibdeps "${programs[@]}"
dpkg-gencontrol -P"$tree" -Vrun:Depends="$(sed -n 's/^run //p' "$root/packaging/debian-packages.txt" | xargs | sed 's/ /, /g')"
(cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
chmod -R u=rwX,go=rX "$tree"
dpkg-deb --root-owner-group --build "$tree" "$deb" >/dev/null

lintian --allow-root --fail-on error,warning "$deb"
echo "Made $deb"

if (($#)); then
    sudo=()
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" "$root/tests/packaging/cleanroot.sh" "$deb" "$build/package-check"
fi
