#!/bin/sh
# A Pig bot that holds at 15.
read -r header
while read -r position; do
    turn_total=${position##* }
    if [ "$turn_total" -ge 15 ]; then echo hold; else echo roll; fi
done
