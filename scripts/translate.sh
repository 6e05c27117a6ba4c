# shellcheck shell=bash disable=SC2154 # The variables are those of dev.
# Brings the .ts files up to date with the sources. translations/README.md says why they have one context.
install build
lupdate=$(pkg-config --variable=bindir Qt6Core)/lupdate
found=$build/translations/found.ts
mkdir -p "$build/translations"
rm -f "$found"

"$lupdate" -silent -locations none -I "$root" "$root"/{app,core,widgets} -ts "$found" 2>&1 | sed -E '/lacks Q_OBJECT|undeclared qualified class/d'
sed -i 's|^    <name>.*</name>$|    <name>Countersign</name>|' "$found"

for file in "$root"/translations/*.ts; do
    # lupdate drops XML comments, and ours says who translated the file.
    credit=$(sed -n '/^<!-- .* -->$/p' "$file")
    "$lupdate" -silent -locations none -no-obsolete -disable-heuristic sametext -disable-heuristic similartext \
        -disable-heuristic number "$found" -ts "$file"
    [[ -z $credit ]] || sed -i "/^<!DOCTYPE TS>$/a $credit" "$file"
    echo "${file#"$root"/}: $(grep -c 'type="unfinished"' "$file") of $(grep -c '<source>' "$file") strings are unfinished."
done
