# Completion of Tilestage's programs for bash. Commands and options are those of their --help.
# shellcheck shell=bash

_tilestage() {
    local word=$2 previous=$3 call=("$1") help words=
    if [[ $1 == *tilestage-cli && $COMP_CWORD -gt 1 ]]; then
        call+=("${COMP_WORDS[1]}")
    fi
    help=$(LC_ALL=C "${call[@]}" --help 2>/dev/null)
    if [[ $previous == -* ]]; then
        words=$(awk -v name="$previous" '$1 == name && $2 ~ /\|/ { print $2 }' <<<"$help")
    fi
    if [[ -z $words && $word == -* ]]; then
        words=$(awk '/^  -/ { print $1 }' <<<"$help")
    elif [[ $1 == *tilestage-cli && $COMP_CWORD -eq 1 ]]; then
        words=$(awk '/^  [a-z]/ { print $1 }' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words//|/ }" -- "$word")
}

complete -o default -F _tilestage tilestage tilestage-game tilestage-cli
