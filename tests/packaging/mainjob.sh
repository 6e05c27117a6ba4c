#!/usr/bin/env bash
# mainjob.sh ROOT OUTPUT uses the Countersign that is installed in the Debian root ROOT, as an ordinary user: from a PDF
# to a release, with one reviewer on X11 and the other, in German, on Wayland. The displays and the tools that press the
# keys run outside, so that they lend the root nothing. It needs root, and leaves screenshots in OUTPUT.
set -euo pipefail

if [[ ${3:-} != unshared ]]; then
    exec unshare --mount "$0" "$1" "$2" unshared
fi
root=$1
output=$2
tests=$(dirname "${BASH_SOURCE[0]}")/..
home=$root/home/reviewer
user=65534
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait' EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# eventually COMMAND... repeats the command until it succeeds.
eventually() {
    local deadline=$((SECONDS + 120))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "Timed out: $*"
        sleep 0.5
    done
}

# prints TEXT COMMAND... succeeds if the command does, and prints that text.
prints() {
    local wanted=$1 printed
    shift
    printed=$("$@" 2>&1) && [[ $printed == *"$wanted"* ]] && return
    printf '%s\n%s did not print: %s\n' "$printed" "$*" "$wanted" >&2
    return 1
}

inside=(chroot --userspec="$user:$user" "$root" env -i -C /home/reviewer HOME=/home/reviewer
    XDG_RUNTIME_DIR=/home/reviewer/run PATH=/usr/local/bin:/usr/bin:/bin LANG=C.UTF-8)

cli() {
    "${inside[@]}" countersign-cli "$@"
}

command_line() {
    echo "On the command line"
    prints "3 sentences" cli add pump.countersign pump.pdf
    prints "3 formulas" cli extract pump.countersign --name drafts --provider rules
    prints unsatisfiable cli check - <<<'G(level > 3) & F(level < 2)'
    prints "Copter and (carries some Camera)" cli learn-concept fleet.ttl --positive positive --negative negative
    prints "Sätze" "${inside[@]}" LANGUAGE=de countersign-cli status pump.countersign

    mkdir -p "$home/server"
    echo '{"data": [{"id": "tiny"}]}' >"$home/server/models"
    python3 -u -m http.server --bind 127.0.0.1 --directory "$home/server" 0 >"$home/server.log" 2>&1 &
    eventually grep -q 'http://127.0.0.1:[0-9]*/' "$home/server.log"
    local address
    address=$(grep -om1 'http://127.0.0.1:[0-9]*/' "$home/server.log")
    prints tiny cli models --provider openai --base-url "${address:?}"
}

# press KEY sends a key, such as ctrl+Return, to the display that is in use.
press() {
    if [[ ! ${WAYLAND_DISPLAY:-} ]]; then
        xdotool key "$1"
    elif [[ $1 == *+* ]]; then
        wtype -s 200 -M "${1%+*}" -k "${1#*+}" -m "${1%+*}" -s 200
    else
        wtype -s 200 -k "$1" -s 200
    fi
}

# pressing KEY COMMAND... succeeds if the command does, and otherwise presses the key and fails.
pressing() {
    "${@:2}" || ! press "$1"
}

has_accepted_all() {
    [[ $(cli export pump.countersign --reviewer "$1" | grep -c '"accepted"') == 3 ]]
}

# finish NAMES finishes the document, after which those reviewers have, and closes the window.
finish() {
    press ctrl+Return
    eventually pressing Return prints "\"finished\":[$1]" cli status pump.countersign --json
    eventually pressing ctrl+q test ! -e "/proc/$window"
    wait "$window"
}

on_x11() {
    echo "In the window, on X11"
    Xvfb -noreset -displayfd 3 -screen 0 1366x768x24 3>"$home/display" 2>"$output/xvfb.log" &
    eventually test -s "$home/display"
    local -x DISPLAY
    DISPLAY=:$(<"$home/display")
    openbox >"$output/openbox.log" 2>&1 &
    eventually xdotool get_num_desktops
    "${inside[@]}" DISPLAY="$DISPLAY" countersign --reviewer Ada pump.countersign 2>"$output/x11.log" &
    window=$!

    eventually xdotool search --onlyvisible --class '^countersign$' windowactivate --sync
    eventually pressing a has_accepted_all Ada
    import -window root "$output/x11.png"
    finish '"Ada"'
}

on_wayland() {
    echo "In the window, on Wayland, in German"
    local -x XDG_RUNTIME_DIR=$home/run WAYLAND_DISPLAY=wayland-1 SWAYSOCK=$home/run/sway
    printf 'output * resolution 1366x768\nxwayland disable\nswaybg_command -\n' >"$home/sway.conf"
    HOME=$home WLR_BACKENDS=headless WLR_RENDERER=pixman setpriv --reuid $user --regid $user --clear-groups \
        sway --config "$home/sway.conf" >"$output/sway.log" 2>&1 &
    eventually swaymsg -t get_version
    wtype -s 3600000 & # A window gets the focus only while there is a keyboard.
    "${inside[@]}" WAYLAND_DISPLAY=wayland-1 QT_QPA_PLATFORM=wayland LANGUAGE=de \
        countersign --reviewer Ben pump.countersign 2>"$output/wayland.log" &
    window=$!

    eventually swaymsg '[app_id="^countersign$" title="pump.countersign"] focus'
    eventually pressing a has_accepted_all Ben

    # Ben copies the last formula, and pastes one that means the same.
    press e
    press ctrl+a
    eventually pressing ctrl+c prints lid_open wl-paste
    wl-copy --foreground 'G(heater_runs -> !lid_open)' &
    eventually prints 'heater_runs ->' wl-paste
    press ctrl+v
    press Return
    eventually prints 'G(heater_runs' cli export pump.countersign --reviewer Ben

    # The first menu, and a dialog with a German title.
    press alt+d
    grim "$output/wayland-menu.png"
    press Escape
    press Escape
    press F1
    eventually swaymsg '[title="^Tast"] focus'
    grim "$output/wayland-dialog.png"
    press Escape
    finish '"Ada","Ben"'
}

mount -t proc proc "$root/proc"
rm -rf "$home"
install -d -m 700 "$home/run"
cp "$tests/packaging/fixtures/pump.pdf" "$tests/concepts/fixtures/fleet.ttl" "$home"
echo ant, bee >"$home/positive"
echo crow, dove >"$home/negative"
chown -R $user:$user "$home"

command_line
on_x11
on_wayland

echo "Releasing what both accepted"
cli release pump.countersign first
prints heater_runs cli export pump.countersign --release first
prints 'G(tank_empty → F[0,2s](pump_stops))' cli export pump.countersign --release first
cli export pump.countersign --release first -o truth.xlsx
