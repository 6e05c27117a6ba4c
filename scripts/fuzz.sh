# shellcheck shell=bash disable=SC2154 # dev sets root and jobs.
# Runs each target for FUZZ_SECONDS of processor time. Its corpus, log and finds stay in build-address/fuzz.

# fuzz NAME runs one target, and prints what it reached or found.
fuzz() {
    local work=$root/build-address/fuzz/$1 status=0
    mkdir -p "$work/corpus"
    # libFuzzer counts time by the clock. It stops in good order on SIGUSR1.
    "$root/build-address/tests/bin/fuzz-$1" -max_len=6000 -timeout=60 -rss_limit_mb=2048 -print_final_stats=1 \
        -artifact_prefix="$work/" "$work/corpus" "$root/tests/fuzz/seeds/$1" >"$work/log" 2>&1 &
    local fuzzer=$! used=0 now
    while now=$(ps -o cputimes= -p "$fuzzer"); do
        used=$((now > used ? now : used))
        ((used < ${FUZZ_SECONDS:-600})) || kill -USR1 "$fuzzer" 2>/dev/null || true
        sleep 1
    done
    wait "$fuzzer" || status=$?
    echo "$1: $used s, $(sed -n 's/^stat::number_of_executed_units: *//p' "$work/log" | tail -1) inputs," \
        "$(grep -o 'cov: [0-9]*' "$work/log" | tail -1 | cut -c6-) edges"
    ((status == 0)) && return
    grep -Ev '^(#[0-9]+\s|INFO:|stat::|\s+NEW_FUNC)' "$work/log" | tail -60
    return 1
}

install build test sanitize
# shellcheck source=scripts/sanitizers.sh
source "$root/scripts/sanitizers.sh"
names=("$@")
((${#names[@]})) || mapfile -t names < <(ls "$root/tests/fuzz/seeds")
compile_with address "${names[@]/#/fuzz-}"
export -f fuzz
export root
# shellcheck disable=SC2016 # The child shell expands it.
printf '%s\n' "${names[@]}" | xargs -n 1 -P "$jobs" bash -c 'fuzz "$1"' fuzz
