# shellcheck shell=bash
# Takes the manual's pictures anew, with a palette of colours that keeps them small. Names choose some of them.
# shellcheck disable=SC2154 # dev sets root and build.

install build run test screenshots
compile ON countersign-screenshots
taken=$build/screenshots
rm -rf "$taken"
# The Releases page shows when each card was decided, so the clock stands still.
QT_QPA_PLATFORM=offscreen QT_SCALE_FACTOR=1 LANGUAGE=en LC_ALL=C.UTF-8 TZ=UTC \
    faketime --exclude-monotonic -f '2027-01-04 09:00:00' "$build/tests/bin/countersign-screenshots" "$taken"
for picture in "$taken"/*.png; do
    name=$(basename "$picture" .png)
    if (($# == 0)) || [[ " $* " == *" $name "* ]]; then
        pngquant --force --strip --nofs --speed 1 --output "$root/docs/images/$name.png" 256 "$picture"
    fi
done
du --summarize --human-readable --apparent-size "$root/docs/images"
