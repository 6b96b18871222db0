#!/bin/sh
# Writes all that it is sent to the file `sent`. It holds in Pig, and takes a board's first square.
read -r header
echo "$header" >sent
while read -r position; do
    echo "$position" >>sent
    case $position in
    */*) before=$(echo "${position%%.*}" | tr -d /) && echo $((${#before} + 1)) ;;
    *) echo hold ;;
    esac
done
