# bash completion for parlor

_parlor() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local commands="play resume replay review stats solve arena probe list"
    local command='' game='' flags='' rules='' players='' choices='' each
    for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $each "* ]] && command=$each
        [[ -z $game && ($each == tictactoe || $each == pig) ]] && game=$each
    done

    case $command in
    '') flags="--plain" ;;
    play) flags="--first --position --seed --timeout --record --plain" ;;
    resume) flags="--timeout --plain" ;;
    replay) flags="--plain --json" ;;
    review) flags="--plain --json" ;;
    stats) flags="--json" ;;
    solve) flags="--position --moves --time --json" ;;
    arena) flags="--games --exact --seed --jobs --timeout --json --csv" ;;
    probe) flags="--seed --timeout --json" ;;
    list) flags="--json" ;;
    esac
    case $game in
    tictactoe) rules="--width --height --line" players="human random rules rating expert exec:" ;;
    pig) rules="--goal --bust --classic" players="human random cautious all-in hold: keep-pace mystery expert exec:" ;;
    esac

    COMPREPLY=()
    case $before in
    --record) compopt -o default 2>/dev/null; return 0 ;;
    --first | --position | --seed | --time* | --games | --jobs | --width | --height | --line | --goal | --bust) return 0 ;;
    esac
    if [[ $word == -* ]]; then
        choices="$flags $rules --help --version"
    else
        case $command in
        '') choices=$commands ;;
        resume | replay | review) compopt -o default 2>/dev/null; return 0 ;;
        play | arena | probe) choices=${players:-tictactoe pig} ;;
        solve) [[ -n $game ]] || choices="tictactoe pig" ;;
        esac
    fi
    COMPREPLY=($(compgen -W "$choices" -- "$word"))
    [[ ${COMPREPLY[0]-} != *: ]] || compopt -o nospace 2>/dev/null
    return 0
}

complete -F _parlor parlor
