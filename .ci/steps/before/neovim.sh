# The language server is tested with a real editor.
neovim=${PLACECHECK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/placecheck}/neovim
[ -x "$neovim/bin/nvim" ] || micromamba create -y -q -p "$neovim" -c conda-forge nvim
