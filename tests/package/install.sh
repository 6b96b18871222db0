#!/bin/sh
# Installs a build, and builds the examples against that copy alone. Usage: install.sh SOURCE BUILD
set -eux
source=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

DESTDIR=$work/stage cmake --install "$2" --prefix /opt/games >/dev/null
prefix=$work/stage/opt/games
for file in bin/parlor share/man/man6/parlor.6 share/bash-completion/completions/parlor \
    share/zsh/site-functions/_parlor share/fish/vendor_completions.d/parlor.fish; do
    test -f "$prefix/$file"
done
test "$(ls "$prefix/bin")" = parlor
test "$(ls "$prefix/include/parlor")" = "$(ls "$source/include/parlor")"
"$prefix/bin/parlor" play tictactoe expert expert </dev/null | grep "It's a draw"

# Every symbol that the library exports carries one of its two prefixes.
library=$(find "$prefix" -name libparlor.a)
test -z "$(nm -g "$library" | awk 'NF == 3 && $3 !~ /^_?(parlor|pl)_/ && $3 !~ /^__/')"

examples=$prefix/share/doc/parlor/examples
cmake -S "$examples" -B examples -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build examples >/dev/null
examples/strategy | grep 'At 41 49 14 the mover wins 53.8%'

export PKG_CONFIG_PATH="${library%/*}/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}"
for header in "$prefix"/include/parlor/*.h; do
    "${CC:-cc}" -std=c11 -Wall -Wextra -Werror -fsyntax-only $(pkg-config --cflags parlor) -x c "$header"
done
if command -v c++; then
    c++ -fsyntax-only $(pkg-config --cflags parlor) -x c++ "$prefix/include/parlor/parlor.h"
fi
"${CC:-cc}" -std=c11 -I"$source/tests" -I"$examples" -o third_game "$examples/nim.c" \
    "$source/tests/package/test_third_game.c" "$source/tests/support/conformance.c" \
    "$source/tests/support/advice_check.c" \
    $(pkg-config --cflags --libs parlor cmocka)
./third_game
