# shellcheck shell=bash
# Completion for damier. The build appends the contents of these tables: the options of each
# command, and the words that can follow a command or an option, with FILE for any file.
declare -gA _damier_options _damier_choices

_damier() {
    local command=damier word current=$2 previous=$3 choices
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word != analyse ]] || word=analyze
        [[ -z ${_damier_options["$command $word"]+known} ]] || command+=" $word"
    done
    # Bash cuts --option=value into three words.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}

    if [[ $previous == -* && -n ${_damier_choices["$command $previous"]+known} ]]; then
        choices=${_damier_choices["$command $previous"]}
    elif [[ $command == "damier check" ]]; then
        choices="FILE life boum"
    elif [[ $current == -* ]]; then
        choices=${_damier_options[$command]}
    else
        choices=${_damier_choices[$command]}
    fi
    mapfile -t COMPREPLY < <(
        compgen -W "${choices#FILE}" -- "$current" || true
        [[ $choices != FILE* ]] || compgen -f -- "$current"
    )
    [[ $choices != FILE* ]] || compopt -o filenames -o default 2>/dev/null || true
}
complete -F _damier damier
