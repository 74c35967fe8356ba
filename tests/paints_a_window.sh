#!/usr/bin/env bash
# Runs its arguments as a command, and succeeds once that has painted a window and has then ended as it
# was asked to. A command that hangs, or that ends by itself, fails.
set -euo pipefail
log=$(mktemp)
trap 'rm -f "$log" output0*.png' EXIT

# With these settings Qt saves each painting in the current folder.
QT_QPA_PLATFORM=minimal QT_DEBUG_BACKINGSTORE=1 "$@" 2>"$log" &
program=$!
for ((waited = 0; waited < 6000; ++waited)); do
    [[ ! -e output0000.png && -d /proc/$program ]] || break
    sleep 0.02
done
kill -TERM "$program" 2>/dev/null || true
status=0
wait "$program" || status=$?
[[ -e output0000.png && $status == 143 ]] || { cat "$log" >&2 && false; }
