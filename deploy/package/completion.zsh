#compdef kalah kalah-server
# Completes the commands and flags that --help lists, and otherwise file names.
_kalah_commands() { "$@" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z-]*\)   */\1:/p' }

local -a program=($words[1]) offered
local word
for word in $words[2,CURRENT-1]; do
  if _kalah_commands $program | cut -d: -f1 | grep -qxF -- $word; then program+=($word); fi
done
offered=(${(f)"$(_kalah_commands $program)"})
if [[ $PREFIX == -* ]]; then
  compadd -- $($program --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*')
elif [[ -n $offered && $words[CURRENT-1] != -* ]]; then
  _describe command offered
else
  _files
fi
