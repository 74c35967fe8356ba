#!/usr/bin/env bash
# Usage: gpu_kit.sh FOLDER PROGRAM...
# Fills a folder with the programs and all their libraries but the C library, which goes with the driver.
set -euo pipefail

kit=$1
rm -rf "$kit"
mkdir -p "$kit/lib"
for program in "${@:2}"; do
    strip -o "$kit/$(basename "$program")" "$program"
    ldd "$program" | awk '$2 == "=>" && $1 !~ /^lib(c|m|dl|rt|pthread)\.so/ { print $3 }' |
        xargs cp --dereference --target-directory "$kit/lib"
done

cat >"$kit/run" <<'END'
#!/bin/sh
# Tests the cuda engine on this machine's GPU, and then times it.
set -e
cd "$(dirname "$0")"
export LD_LIBRARY_PATH="$PWD/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
# The tests would be skipped without a GPU, whereas this fails and says why.
./damier life run --random 64x64 --gens 1 --engine cuda >/dev/null
./gpu_tests --gtest_filter='*cuda_on_gpu*:CudaDriver*' --gtest_brief=1
./gpu_speeds
END
chmod +x "$kit/run"
echo "Copy $kit to a machine with an NVIDIA driver, and start its program called run."
