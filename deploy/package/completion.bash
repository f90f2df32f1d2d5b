# shellcheck shell=bash
# Completes the commands and flags that --help lists, and otherwise file names.
_kalah() {
  local program=$1 current=$2 word command='' commands choices
  commands=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z-]*\)  .*/\1/p')
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ -z $command && $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]]; then command=$word; fi
  done
  if [[ $current == -* ]]; then
    choices=$("$program" ${command:+"$command"} --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*' | sort -u)
  elif [[ -z $command && $3 != -* ]]; then
    choices=$commands
  fi
  # shellcheck disable=SC2207 # The words hold no spaces, and macOS's bash has no mapfile.
  COMPREPLY=($(compgen -W "$choices" -- "$current"))
}
complete -o default -F _kalah kalah kalah-server
