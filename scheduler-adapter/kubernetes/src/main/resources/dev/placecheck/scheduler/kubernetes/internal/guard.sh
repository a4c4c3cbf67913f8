# Runs its arguments as a command, and kills it when standard input ends. The JVM holds the other
# end of that pipe, which the system closes however the JVM dies.
trap '' INT TERM HUP
exec 3<&0
"$@" </dev/null 3<&- &
server=$!
{
  read -r _ <&3
  kill -9 "$server"
} &
guard=$!
wait "$server"
status=$?
kill -9 "$guard" 2>/dev/null
exit "$status"
