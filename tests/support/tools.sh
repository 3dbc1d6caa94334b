# shellcheck shell=bash
# What the suites share: installing tools, and running tests.

# NAME KEY COMMAND...: prints a folder outside the checkout, which COMMAND is given to fill unless it has done so
# for the same KEY. One that was cut short starts anew.
installed() (
    set -euo pipefail
    folder=${XDG_CACHE_HOME:-$HOME/.cache}/sconce-tests/$1
    wanted=$(cksum <<<"$2")
    is_current() { [[ -f $folder/stamp && $(<"$folder/stamp") == "$wanted" ]]; }
    if ! is_current; then
        mkdir -p "${folder%/*}"
        exec 9>"$folder.lock"
        # The lock belongs to the open file, so it outlives the Python that takes it. macOS has no flock(1).
        python3 -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)'
        if ! is_current; then
            echo "installing $folder" >&2
            rm -rf "$folder"
            "${@:3}" "$folder" </dev/null >&2 || exit
            echo "$wanted" >"$folder/stamp"
        fi
    fi
    echo "$folder"
)

# REQUIREMENTS FOLDER: makes a virtualenv with these packages, and what they need.
virtualenv() {
    python3 -m venv "$2" && "$2/bin/python" -m pip install --quiet --no-cache-dir -r <(echo "$1")
}

# PROGRAM PACKAGE: installs Debian's package unless the program is there.
need() {
    command -v "$1" >/dev/null && return
    if ! command -v apt-get >/dev/null; then
        echo "$1 is needed. Install it with your system's package manager." >&2
        return 1
    fi
    local apt=(apt-get --quiet --yes --option DPkg::Lock::Timeout=600)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    # It fails while another suite is doing the same.
    "${apt[@]}" update || true
    "${apt[@]}" install "$2"
}

# `cargo test`, which also fails if no test ran, or none for an argument with `::` in it.
run_tests() (
    set -euo pipefail
    log=$(mktemp)
    trap 'rm "$log"' EXIT
    cargo test "$@" | tee "$log" || exit
    grep -qE '^test result: ok\. [1-9]' "$log" || { echo "No test ran." >&2 && exit 1; }
    previous=
    for word; do
        if [[ $word == [!-]*::* && $previous != --skip ]] && ! grep "^test .*$word" "$log" | grep -v '\.\.\. ignored' >/dev/null; then
            echo "No test of $word ran." >&2
            exit 1
        fi
        previous=$word
    done
)
