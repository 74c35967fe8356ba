#!/usr/bin/env bash
# Installs and packages a build, and uses the result. Arguments: the source and build folders, and
# one that holds a French locale.
set -Eeuo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
source=$1
build=$2
locales=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/data XDG_STATE_HOME=$scratch/state XDG_CONFIG_HOME=$scratch/config
export LANGUAGE=en

in_french() {
    env LOCPATH="$locales" LC_ALL=fr_FR.UTF-8 LANGUAGE= "$@"
}

plays_both_games() {
    [[ $("$1/bin/damier" life analyze glider) == Spaceship* ]]
    [[ $("$1/bin/damier" boum play --target 64 --size 4x4 <<<a) == *"You win"* ]]
    [[ $("$1/bin/damier" boum engine <<<'{"board": "1 1 . ./. . . ./. . . ./. . . .", "max": 1, "action": "hint"}') == '{"action":'* ]]
    [[ $(in_french "$1/bin/damier" life analyze glider) == Vaisseau* ]]
}

# Builds standard input into ./program, with the compile command of that page of the manual.
compile_as_in() {
    local command words
    command=$(grep -m 1 '^g++ ' "$1")
    read -ra words <<<"$command"
    cat >"${words[2]}"
    bash -c "$command"
    mv "${words[4]}" program
}

# The page's Nth block of C++.
code_in() {
    awk -v wanted="$2" '/^```/ { inside = /cpp/ && ++count == wanted; next } inside' "$1"
}

programs_of_the_manual_work() {
    local docs=$1/share/doc/damier/docs
    local -x PKG_CONFIG_PATH
    PKG_CONFIG_PATH=$(dirname "$(find "$1" -name damier.pc)")
    cp "$(pkg-config --variable=gridsdir damier)"/*.txt .

    code_in "$docs/library.md" 1 | compile_as_in "$docs/library.md"
    [[ $(./program) == *"Generation 100 "* ]]
    code_in "$docs/teachers.md" 2 | compile_as_in "$docs/teachers.md"
    [[ $(./program) == *"same grid: true" ]]
    code_in "$docs/teachers.fr.md" 1 | compile_as_in "$docs/teachers.fr.md"
    [[ $(in_french ./program) == *"Génération 100 "* ]]
    code_in "$docs/teachers.fr.md" 2 | compile_as_in "$docs/teachers.fr.md"
    [[ $(./program) == *"même grille : oui" ]]

    compile_as_in "$docs/library.md" 2>warnings <<'EOF'
#include <damier/damier.hpp>
int main() {
    damier::Game game(damier::Grid(4, 4));
    game.grid().set_cell(0, 0, damier::Cell::alive());
    game.grid().set_at(0, 0, damier::Cell::alive());
    game.grid().at(0, 0).set_alive(true);
}
EOF
    [[ $(<warnings) == *"write game.set_cell(x, y, cell)"*"write game.set_cells(grid)"*"write grid.set_at("* ]]
}

completes() {
    local expected=$1
    COMP_WORDS=("${@:2}")
    COMP_CWORD=$(($# - 2))
    _damier damier "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    [[ ${COMPREPLY[*]} == "$expected" ]] || { echo "${COMP_WORDS[*]}: ${COMPREPLY[*]}" && false; }
}

# Moved afterwards, so that nothing can rely on where it was put.
cmake --install "$build" --prefix "$scratch/first" >/dev/null
mv first second
# The shell would split pkg-config's answer at a space.
mkdir exercises
(cd exercises && programs_of_the_manual_work "$scratch/second")
mv second "a prefix"
prefix="$scratch/a prefix"
plays_both_games "$prefix"
# One symbol that fmt_code.cpp lacks would bring the C++ runtime back into every start.
if grep -q fmt_code "$build/compile_commands.json"; then
    [[ $(ldd "$prefix/bin/damier") != *libstdc++* ]]
fi
if [[ -f $source/build-web/damier.html ]]; then
    cmp "$source/build-web/damier.html" "$prefix/share/damier/damier.html"
    diff -r "$source/build-web/site" "$prefix/share/damier/site"
fi

cmake -S "$prefix/share/doc/damier/examples" -B example -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build example >/dev/null
[[ $(example/random_grid) == *"Generation 10"* ]]

kits=$prefix/share/damier/classroom
[[ $("$prefix/bin/damier" check boum "$kits/boum/answer" --trust) == *"passes all"* ]]
[[ -f $prefix/share/damier/scripts/rewind.py ]]
[[ -f $kits/damier_check.py && -f $kits/cells/statement.fr.md && ! -e $kits/CMakeLists.txt ]]

for page in "$prefix"/share/man/man1/*; do
    [[ -z $(groff -man -ww -z "$page" 2>&1 | tee /dev/stderr) ]]
done
[[ $(groff -man -Tascii -P-cbou "$prefix/share/man/man1/damier-life.1") == *"--trace-every N"* ]]
grep -q "^.SS search ship" "$prefix/share/man/man1/damier-life.1"

# shellcheck source=packaging/completion.bash
source "$prefix/share/bash-completion/completions/damier"
touch glide.rle
completes "life boum check" damier ""
completes "run render" damier life r
completes "--trace --trace-every" damier life run acorn --tr
completes "wrap dead none" damier life analyse --edges ""
completes "cascade" damier boum play --merge = c
completes "glide.rle" damier boum play --load g
completes "" damier life run --gens ""
completes "glide.rle" damier check life g
completes "gosper-gun" damier life play --plain go

if [[ -x $prefix/bin/damier-window ]]; then
    [[ $(ldd "$prefix/bin/damier-window") != *curses* ]]
    desktop-file-validate "$prefix/share/applications/damier.desktop"
    "$source/tests/paints_a_window.sh" "$prefix/bin/damier" life play --window
fi

cpack --config "$build/CPackSourceConfig.cmake" -B packages >/dev/null
tar -xf packages/damier-*.tar.gz
diff -r -x 'build*' -x .git -x '*cache*' -x node_modules "$source" damier-*/
[[ -z $(find damier-*/ -maxdepth 1 -name 'build*' -o -name .git) ]]
[[ -z $(find damier-*/ -name node_modules) ]]

if command -v dpkg-shlibdeps >/dev/null; then
    cpack --config "$build/CPackConfig.cmake" -B packages >/dev/null
    [[ $(dpkg-deb --field packages/*.deb Depends) == *libgmp*libncursesw* ]]
    dpkg-deb --extract packages/*.deb unpacked
    # damier.html has its own copy of some weights.
    one_file_bytes=$(find unpacked -name damier.html -printf %s)
    [[ $(find unpacked -name '*.weights' | wc -l) == 3 ]]
    (($(stat -c %s packages/*.deb) < 25000000 + ${one_file_bytes:-0}))
    plays_both_games unpacked/usr
fi
