#compdef kalah kalah-server
# Completes the commands and flags that --help lists, and otherwise file names.
local -a offered given flags
offered=(${(f)"$($words[1] --help 2>/dev/null | sed -n 's/^  \([a-z][a-z-]*\)   */\1:/p')"})
local -a names=(${offered%%:*}) before=(${words[2,CURRENT-1]})
given=(${before:*names})
if [[ $PREFIX == -* ]]; then
  flags=($($words[1] $given[1] --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*'))
  compadd -a flags
elif [[ -z $given && $words[CURRENT-1] != -* ]]; then
  _describe command offered
else
  _files
fi
