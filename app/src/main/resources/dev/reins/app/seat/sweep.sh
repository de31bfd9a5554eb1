# shellcheck shell=sh disable=SC2046,SC2086 # Lists of process ids are split on purpose.
# Clears away the private seat whose directory is $1, once standard input closes.
# Until then, each line lists the process groups of the games that are running.
seat=$1
trap '' HUP INT TERM
while read -r line; do groups=$line; done

# The process groups of every process that inherited the seat's mark for the role $1.
marked() {
    grep -lszxF "REINS_SEAT=$1:$seat" /proc/[0-9]*/environ | while read -r environ; do
        read -r stat <"${environ%environ}stat" && set -- ${stat##*) } && echo "$3"
    done
}

# Whether one of these groups has a process that is more than a zombie.
running() {
    for group; do
        grep -qsE "\) [^ZX] [0-9]+ $group " /proc/[0-9]*/stat && return
    done
    return 1
}

# Asks these groups to end, and after three seconds makes them.
end() {
    for group; do kill -TERM "-$group"; kill -CONT "-$group"; done
    waits=60
    while running "$@" && [ $((waits -= 1)) -gt 0 ]; do sleep 0.05; done
    for group; do running "$group" && kill -KILL "-$group"; done
}

# The game goes first, so that it can save while it still has a display.
end $groups $(marked game)
# The server removes its own socket. Whatever the game started while it was ending goes with it.
end $(marked game) $(marked server)
rm -rf -- "$seat"
