# shellcheck shell=bash
# Assertions on a command and its output, for the suites that build and load libtorch. Needs $work.

log=${work:?}/log

step() { printf '%4ds  %s\n' "$SECONDS" "$1"; }

fail() {
    cat "$log" >&2
    echo "FAILED at line ${BASH_LINENO[-2]}: $1" >&2
    exit 1
}

succeeds() { "$@" >"$log" 2>&1 || fail "\`$*\` failed"; }

# An error, as opposed to a crash by a signal.
fails() {
    local status=0
    "$@" >"$log" 2>&1 || status=$?
    ((status > 0 && status < 126)) || fail "\`$*\` ended with status $status"
}

says() {
    local text
    for text; do grep -qF -- "$text" "$log" || fail "the output lacks \"$text\""; done
}

never_says() { ! grep -qF -- "$1" "$log" || fail "the output has \"$1\""; }

# Writes the headers and (empty) libraries of a libtorch: FOLDER MAJOR MINOR.
fake_libtorch() {
    mkdir -p "$1"/{lib,include/{ATen,torch/headeronly}}
    touch "$1/include/ATen/RegistrationDeclarations.h"
    printf '#define TORCH_VERSION_%s\n' "MAJOR $2" "MINOR $3" "PATCH 0" \
        >"$1/include/torch/headeronly/version.h"
    for library in libtorch_cpu.so libc10.so; do
        c++ -shared -x c++ /dev/null -Wl,-soname,$library -o "$1/lib/$library"
    done
}

# The newest listed version, such as 2.16.0.
newest_version() {
    grep -oE '"torch-[0-9.]+' crates/sconce-sys/src/generated/releases.rs | tail -1 | cut -d- -f2
}
