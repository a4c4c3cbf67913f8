# Unpacks the distribution's package into the folder $1.
set -eu
fetch_debian Ganeti ganeti-htools-3.0 "$@"
