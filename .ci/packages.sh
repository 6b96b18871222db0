# Finds and installs the packages that ./run and .ci/run need. The names are Debian's.

missing=

need_command() { # COMMAND PACKAGE
    command -v "$1" >/dev/null 2>&1 || missing="$missing $2"
}

need_header() { # HEADER PACKAGE
    echo "#include <$1>" | "${CC:-cc}" -E - >/dev/null 2>&1 || missing="$missing $2"
}

need_file() { # PATH PACKAGE
    [ -e "$1" ] || missing="$missing $2"
}

need_to_build() {
    need_command "${CC:-cc}" gcc
    need_header stdio.h libc6-dev
    need_command make make
    need_command cmake cmake
    need_header curses.h libncurses-dev
}

need_to_test() {
    need_to_build
    need_command pkg-config pkg-config
    need_command python3 python3
    need_command ps procps
    pkg-config --exists cmocka 2>/dev/null || missing="$missing libcmocka-dev"
    pkg-config --exists vterm 2>/dev/null || missing="$missing libvterm-dev"
}

install_missing() {
    [ -n "$missing" ] || return 0
    echo "Missing packages:$missing" >&2
    if ! command -v apt-get >/dev/null 2>&1; then
        echo "Install them with your package manager (those are Debian's names), then try again." >&2
        exit 1
    fi
    as_root=
    if [ "$(id -u)" -ne 0 ]; then
        as_root=sudo
        command -v sudo >/dev/null 2>&1 || {
            echo "Ask an administrator to run: apt-get install$missing" >&2
            exit 1
        }
    fi
    echo "Installing them with apt-get." >&2
    # One unreachable source fails the update, yet the packages may well be had from the others.
    $as_root apt-get update -qq </dev/null >&2 || :
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing </dev/null >/dev/null || {
        echo "That failed. Install them by hand, then try again:$missing" >&2
        exit 1
    }
    missing=
}
