#!/bin/sh
# Holds the bash completion to what the program lists in --help, and to what it accepts.
# shellcheck shell=bash

# This much is for any shell, since there may be no bash at all.
if [ "${1-}" != in-bash ]; then
    bash -c '((BASH_VERSINFO[0] >= 4)) && type compgen' >/dev/null 2>&1 && exec bash "$0" in-bash
    echo 'this test needs bash 4 or later (install bash)'
    exit 77
fi

# shellcheck source=completion/gulch
source "$GULCH_SOURCE/completion/gulch"
cd "$HOME" || exit
help=$("$GULCH" --help) || exit
status=0

# What is offered for the last of these words, one to a line.
offers() {
    COMP_WORDS=("$GULCH" "$@")
    COMP_CWORD=$#
    _gulch "$GULCH" "${COMP_WORDS[$#]}"
    printf '%s\n' "${COMPREPLY[@]}" | sort
}

expect() {
    local wanted offered
    wanted=$(sort <<<"$1")
    shift
    offered=$(offers "$@")
    [[ $offered == "$wanted" ]] && return
    printf 'gulch %s<Tab> offers:\n%s\nand should offer:\n%s\n' "$*" "$offered" "$wanted"
    status=1
}

# Each of these runs ends at once, for want of its file or of a terminal.
applies() {
    local command=$1 operands=(missing/x)
    case $command in '' | keys) operands=() ;; new) operands=(level missing/x) ;; esac
    [[ $command != host ]] || operands+=(players)
    [[ $("$GULCH" ${command:+"$command"} "${operands[@]}" "$2" 2>&1 </dev/null) != *'not apply'* ]]
}

# Lines of "--option ARGUMENT", or of "--option" alone.
options=$(sed -En 's/^  (--[a-z-]+( [^ ]+)?).*/\1/p' <<<"$help")
commands=$(sed -En 's/^  gulch ([a-z]+).*/\1/p' <<<"$help")
[[ $options && $commands ]] || exit

expect "$commands" ''
for command in '' $commands; do
    expect "$(while read -r option argument; do
        [[ $argument == *'|'* ]] && sample=${argument%%|*} || sample=50
        [[ $option != --grade ]] || sample=5
        applies "$command" "$option${argument:+=$sample}" && echo "$option"
    done <<<"$options")" ${command:+"$command"} --
done

mkdir 'my mods' && touch 'my cave.level' 'my wasp.lua' 'my run.tape'
while read -r option argument; do
    case $argument in
    '') expect "$commands" "$option" '' ;;
    *'|'*) expect "${argument//|/$'\n'}" "$option" '' ;;
    WHAT) expect $'throw\ntakedown\nsneak' "$option" '' ;;
    DIR) expect 'my mods' "$option" my ;;
    FILE) expect 'my run.tape' "$option" 'my\ r' ;;
    *) expect '' "$option" '' ;;
    esac
done <<<"$options"

touch race.replay && expect race.replay play rac
expect 'my mods' test my
expect "$(date -u +%F)" daily ''
expect latched play --input = l
expect $'enemy\nlevel\npack' new ''
expect $'my cave.level\nmy mods' --seed 3 play my
expect $'my cave.level\nmy mods\nmy wasp.lua' check a.level my
expect $'my cave.level\nmy mods' edit my
first=$(grep -m 1 -x '[a-z-]\+' "$GULCH_SOURCE/levels/campaign") || exit
expect "${first%.level}" play "${first%.level}"
expect high-noon play high-

# Installed with its data far from it, and with a command and options that nobody has heard of.
mkdir -p bin 'far away/levels' && echo distant.level >'far away/levels/campaign'
cat >bin/gulch <<'END'
#!/bin/sh
echo 'Usage:
  gulch dig LEVEL|SCRIPT  dig
  gulch fill              fill in
  --deep                  dig, fill: go far
  --tool pick|spade       dig: what with'
END
chmod +x bin/gulch
GULCH=$PWD/bin/gulch _gulch_installed="$PWD/far away"
expect $'dig\nfill' ''
expect $'--deep\n--tool' dig --
expect --deep fill --
expect spade dig --tool s
expect distant --tool pick dig d
expect 'my wasp.lua' dig 'my\ w'
expect '' dig distant d
exit $status
