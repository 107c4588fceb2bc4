#!/usr/bin/env bash
# What the test scripts share. Sourcing it moves to an empty folder, which is removed afterwards.
set -uo pipefail
export root
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'cd / && rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1
passed=0 failed=0

# check NAME COMMAND...: the command must succeed.
check() {
    local name=$1
    shift
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAILED: $name"
    fi
}

# gives STATUS PATTERN COMMAND...: a success prints the pattern on standard output and a failure on
# standard error, with nothing on standard output.
gives() {
    local status=$1 pattern=$2 actual=0 stream=out.txt
    shift 2
    "$@" >out.txt 2>err.txt </dev/null || actual=$?
    [ "$status" -eq 0 ] || stream=err.txt
    [ "$actual" -eq "$status" ] && grep -q -- "$pattern" $stream &&
        { [ "$status" -eq 0 ] || [ ! -s out.txt ]; } && return
    echo "status $actual from: $*" && cat out.txt err.txt
    return 1
}

conclude() {
    echo "$passed passed, $failed failed"
    [ $failed -eq 0 ] && [ $passed -gt 0 ]
}
