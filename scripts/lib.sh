# shellcheck shell=bash
# What the other scripts share. Sourcing it moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

has() { command -v "$1" >/dev/null; }

fail() {
    echo "$*" >&2
    exit 1
}

need_cargo() {
    has cargo || fail "Rust is not installed. Get it from https://rustup.rs and run this again."
}

# Installs Debian packages, if this is Debian or a relative and we can become root.
apt_install() {
    local sudo=()
    has apt-get || return 1
    if [ "$(id -u)" != 0 ]; then
        has sudo || return 1
        sudo=(sudo)
    fi
    echo "Installing $* with apt." >&2
    "${sudo[@]}" apt-get update -qq >&2 &&
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "$@" >&2
}

# Names the program to test in TIKIS_BIN, building it unless one is named already.
need_binary() {
    scripts/install-postgres
    if [ -z "${TIKIS_BIN:-}" ]; then
        need_cargo
        cargo build --locked
        TIKIS_BIN=${CARGO_TARGET_DIR:-target}/debug/tikis
    fi
    [ -x "$TIKIS_BIN" ] || fail "There is no program at $TIKIS_BIN. Name a tikis binary in TIKIS_BIN."
    # Some tests run it from a folder of their own.
    TIKIS_BIN=$(realpath "$TIKIS_BIN")
    export TIKIS_BIN
}
