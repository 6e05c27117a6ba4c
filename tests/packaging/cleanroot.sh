#!/usr/bin/env bash
# cleanroot.sh DEB OUTPUT installs the package with apt into a minimal Debian 12, and has mainjob.sh use it there.
# It needs root. OUTPUT gets the logs and the screenshots.
set -euo pipefail

deb=$1
output=$2
root=$(mktemp -d /var/tmp/countersign-root.XXXXXX)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
rm -rf "$output"
mkdir -p "$output"

# logged NAME COMMAND... shows the command's output only if it fails.
logged() {
    local log=$output/$1.log
    shift
    "$@" >"$log" 2>&1 || {
        tail -n 20 "$log" >&2
        exit 1
    }
}

apt() {
    chroot "$root" env DEBIAN_FRONTEND=noninteractive LC_ALL=C apt-get --yes -o DPkg::Options::=--force-unsafe-io "$@"
}

echo "Making a minimal Debian 12"
logged debootstrap debootstrap --variant=minbase bookworm "$root"
printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d" # No package starts a service.

echo "Installing the package, with only what it depends on"
cp "$deb" "$root/tmp/countersign.deb"
logged install apt install --no-install-recommends /tmp/countersign.deb

"$(dirname "${BASH_SOURCE[0]}")/mainjob.sh" "$root" "$output"

logged purge apt purge countersign
left=$(find "$root"/{etc,usr} -iname '*countersign*')
if [[ $left ]]; then
    echo "Removing the package leaves: $left" >&2
    exit 1
fi
echo "The package works in a clean root. The screenshots are in $output."
