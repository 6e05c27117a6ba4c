# shellcheck shell=bash disable=SC2034 # bash-completion reads the COMP_ variables.
# complete.sh SHARE LINE prints what Tab offers at the end of the line, with the completions installed below SHARE.

# shellcheck source=/dev/null
source /usr/share/bash-completion/bash_completion
COMP_LINE=$2
COMP_POINT=${#2}
read -ra COMP_WORDS <<<"${2//=/ = }"
[[ $2 != *' ' ]] || COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
program=${COMP_WORDS[0]}

XDG_DATA_DIRS=$1 __load_completion "$program"
compopt() { :; } # The builtin works only at a prompt.
read -r _ _ function _ < <(complete -p "$program")
"$function" "$program"
printf '%s\n' "${COMPREPLY[@]}"
