# shellcheck shell=bash disable=SC2154 # dev sets root and jobs.
# ./dev sanitize [address|thread] [CTEST OPTION...] runs tests under that sanitizer, or under each in turn.

# Between them, these reach each place that starts a thread.
threaded=(pdftest recordtest evaluatepagetest releasepagestest solvertest crosschecktest releasetest discoverytest extractcommandtest
    mainjobtest reviewingtest checkingtest extractwindowtest logspagetest discoverpagetest conflictspagetest)

sanitize() {
    local kind=$1 chosen=()
    shift
    if [[ $kind == address ]]; then
        compile_with address all
    else
        compile_with thread "${threaded[@]}"
        chosen=(-R "^($(IFS='|' && echo "${threaded[*]}"))$")
    fi
    ctest --test-dir "$root/build-$kind" --output-on-failure --parallel "$jobs" "${chosen[@]}" "$@"
}

kinds=(address thread)
if (($#)); then
    [[ $1 == address || $1 == thread ]] || {
        echo "Usage: ./dev sanitize [address|thread] [CTEST OPTION...]" >&2
        exit 2
    }
    kinds=("$1")
    shift
fi
install build run test sanitize
install_peers
# shellcheck source=scripts/sanitizers.sh
source "$root/scripts/sanitizers.sh"
for kind in "${kinds[@]}"; do
    sanitize "$kind" "$@"
done
