package dev.placecheck.scheduler.pacemaker.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import java.util.regex.Pattern;

/** The end of an exported script, which fails while Pacemaker is wrong. */
final class ScriptCheck {
  private static final String STOPPED =
      """
      stopped=
      for vm in %s; do
        sed -n '/Revised [Cc]luster/,$p' output | grep -q " $vm[[:space:]].*Started" || stopped="$stopped $vm"
      done
      """;
  private static final String ALL_RUN =
      """
      [ -z "$stopped" ] || { echo "FAILED: left stopped:$stopped"; exit 1; }
      """;
  private static final String NOT_ALL_RUN =
      """
      [ -n "$stopped" ] || { echo "FAILED: all are started"; exit 1; }
      """;
  private static final String OPERATION = "operation_key=\"[^\"]*\"( on_node=\"[^\"]*\")?";
  private static final String ANOTHER_GRAPH =
      """
      wrong='%s'
      got=$(grep -Eo '%s' graph.xml | tr '\\n' ' ')
      [ "$got" != "$wrong" ] || { echo "FAILED: this is the wrong transition"; exit 1; }
      """;

  private ScriptCheck() {}

  /** Where today's placement or order is wrong, a script can only tell that it has not changed. */
  static String of(Cib cib, Mode mode, boolean allowed, String today) {
    GraphReader reader = new GraphReader(cib, today);
    Answer answer = reader.answer(mode);
    String stopped = STOPPED.formatted(cib.toRun().stream().map(cib.vms::of).collect(joining(" ")));
    if (answer instanceof Answer.Crashed
        || !reader.leftStopped().isEmpty()
        || allowed != (answer instanceof Answer.Refused)) {
      return allowed
          ? stopped + ALL_RUN
          : reader.leftStopped().isEmpty() ? "" : stopped + NOT_ALL_RUN;
    }
    return ANOTHER_GRAPH.formatted(
        Pattern.compile(OPERATION)
            .matcher(today)
            .results()
            .map(found -> found.group() + " ")
            .collect(joining()),
        OPERATION);
  }
}
