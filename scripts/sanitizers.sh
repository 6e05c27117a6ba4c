# shellcheck shell=bash disable=SC2154 # dev sets root and jobs.
# What fuzz.sh and sanitize.sh share.

# compile_with PRESET TARGET... builds the targets in build-PRESET.
compile_with() {
    local preset=$1
    shift
    [[ -f $root/build-$preset/build.ninja ]] || cmake -S "$root" --preset "$preset" --log-level=WARNING
    cmake --build "$root/build-$preset" --parallel "$jobs" --target "$@"
}

# A report aborts, so that a test cannot take it for an exit status of the command line.
export ASAN_OPTIONS=abort_on_error=1
export UBSAN_OPTIONS=abort_on_error=1:print_stacktrace=1
export LSAN_OPTIONS="suppressions='$root/tests/fuzz/leaks.txt':print_suppressions=0"
export TSAN_OPTIONS="suppressions='$root/tests/fuzz/races.txt':abort_on_error=1:halt_on_error=1"
export QTEST_FUNCTION_TIMEOUT=3000000 # Milliseconds.
export QTEST_DISABLE_STACK_DUMP=1     # Qt Test would start a debugger, and deadlock with the report.
# GLib wakes Qt's D-Bus thread under locks that ThreadSanitizer cannot see, so Qt uses its own event loop.
export QT_NO_GLIB=1
# Red zones make frames many times as large, and a formula at the limit of nesting would overflow the usual 8 MB.
ulimit -S -s 65536
