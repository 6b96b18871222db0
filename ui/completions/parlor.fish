# fish completion for parlor

set -l commands play resume replay review stats solve arena probe list
set -l after __fish_seen_subcommand_from

complete -c parlor -f
complete -c parlor -n "not $after $commands" -a "$commands"
complete -c parlor -n "$after resume replay review" -F
complete -c parlor -n "$after play solve arena probe; and not $after tictactoe pig" -a 'tictactoe pig'
complete -c parlor -n "$after tictactoe; and not $after solve" -a 'human random rules rating expert exec:'
complete -c parlor -n "$after pig; and not $after solve" -a 'human random cautious all-in hold: keep-pace mystery expert exec:'

complete -c parlor -l help -d 'Show help'
complete -c parlor -l version -d 'Show the version'
complete -c parlor -n "not $after $commands" -l plain -d 'Go line by line'
complete -c parlor -n "$after play resume replay review" -l plain -d 'Go line by line'
complete -c parlor -n "$after play" -l first -x -d 'Which listed player starts'
complete -c parlor -n "$after play solve" -l position -x -d 'Start from a position'
complete -c parlor -n "$after play" -l record -r -F -d 'Save the game here'
complete -c parlor -n "$after play arena probe" -l seed -x -d 'Fix the dice'
complete -c parlor -n "$after play resume arena probe" -l timeout -x -d 'Time for an outside bot to move'
complete -c parlor -n "$after solve" -l moves -d 'Give the value of every move'
complete -c parlor -n "$after solve" -l time -x -d 'Search this long'
complete -c parlor -n "$after arena" -l games -x -d 'Games per pairing'
complete -c parlor -n "$after arena" -l exact -d 'Compute with no sampling'
complete -c parlor -n "$after arena" -l jobs -x -d 'Threads to use'
complete -c parlor -n "$after arena" -l csv -d 'Print CSV'
complete -c parlor -n "$after replay review stats solve arena probe list" -l json -d 'Print JSON'

complete -c parlor -n "$after tictactoe" -l width -x -a '3 4 5 6 7 8' -d 'Columns'
complete -c parlor -n "$after tictactoe" -l height -x -a '3 4 5 6 7 8' -d 'Rows'
complete -c parlor -n "$after tictactoe" -l line -x -a '3 4 5 6 7 8' -d 'Marks in a row to win'
complete -c parlor -n "$after pig" -l goal -x -d 'Points to win'
complete -c parlor -n "$after pig" -l bust -x -a '1 2 3 4 5 6' -d 'The face that busts'
complete -c parlor -n "$after pig" -l classic -d 'Goal 100, and a one busts'
