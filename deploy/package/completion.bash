# shellcheck shell=bash
# Completes the commands and flags that --help lists, and otherwise file names.
_kalah_commands() { "$@" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z-]*\)  .*/\1/p'; }

_kalah() {
  local command=("$1") current=$2 previous=$3 word choices=''
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if _kalah_commands "${command[@]}" | grep -qxF -- "$word"; then command+=("$word"); fi
  done
  if [[ $current == -* ]]; then
    choices=$("${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*' | sort -u)
  elif [[ $previous != -* ]]; then
    choices=$(_kalah_commands "${command[@]}")
  fi
  # shellcheck disable=SC2207 # The words hold no spaces, and macOS's bash has no mapfile.
  COMPREPLY=($(compgen -W "$choices" -- "$current"))
}
complete -o default -F _kalah kalah kalah-server
