# shellcheck shell=bash
# Takes the manual's pictures anew, at twice the usual resolution and in few colours. Names choose some of them.
# shellcheck disable=SC2154 # dev sets root and build.

install build run test screenshots
compile ON countersign-screenshots
taken=$build/screenshots
rm -rf "$taken"
QT_QPA_PLATFORM=offscreen QT_SCALE_FACTOR=2 LANGUAGE=en LC_ALL=C.UTF-8 "$build/tests/bin/countersign-screenshots" "$taken"
for picture in "$taken"/*.png; do
    name=$(basename "$picture" .png)
    if (($# == 0)) || [[ " $* " == *" $name "* ]]; then
        pngquant --force --strip --nofs --speed 1 --output "$root/docs/images/$name.png" 48 "$picture"
    fi
done
du --summarize --human-readable --apparent-size "$root/docs/images"
