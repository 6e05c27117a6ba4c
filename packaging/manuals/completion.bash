# bash completion for PROGRAM, made from its --help.
# shellcheck shell=bash

# Sets commands, options and arguments to what the command $1 takes, or the program itself if that is empty.
# Each takes a file, a project, a number, one of some|words, or nothing (a flag). Three dots mean any number of them.
_PROGRAM_declare() {
    case $1 in
    # CASES
    esac
}

_PROGRAM_offer() {
    case $1 in
    file) _filedir ;;
    project) _filedir countersign ;;
    *'|'*) mapfile -t COMPREPLY < <(compgen -W "${1//|/ }" -- "$cur") ;;
    esac
}

_PROGRAM() {
    # shellcheck disable=SC2034 # _init_completion sets them all.
    local cur prev words cword split
    _init_completion -s || return

    local -A options
    local commands arguments index word
    _PROGRAM_declare ''
    for ((index = 1; index < cword; ++index)); do
        word=${words[index]:-"''"}
        if [[ $word == -?* ]]; then
            [[ ${options[$word]:-flag} == flag ]] || ((++index))
        elif [[ $commands ]]; then
            _PROGRAM_declare "$word"
        elif [[ ${arguments[0]-} != *... ]]; then
            arguments=("${arguments[@]:1}")
        fi
    done

    if [[ $prev == -?* && ${options[$prev]:-flag} != flag ]]; then
        _PROGRAM_offer "${options[$prev]}"
    elif [[ $cur == -* || ! $commands${arguments[0]-} ]]; then
        mapfile -t COMPREPLY < <(compgen -W "${!options[*]}" -- "$cur")
    else
        _PROGRAM_offer "${commands:-${arguments[0]%...}}"
    fi
}

complete -F _PROGRAM PROGRAM
