package dev.placecheck.scheduler.kubernetes.internal;

import static java.util.stream.Collectors.joining;

import dev.placecheck.scheduler.Answer;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the scheduler made of one pod.
 *
 * @param feasible the nodes that passed all of its filters
 * @param reason that of the pod's {@code PodScheduled} condition
 * @param message that condition's text
 */
record Decision(Set<String> feasible, String reason, String message) {
  private static final Pattern TALLY = Pattern.compile("0/\\d+ nodes are available: (.*?)\\.?");
  private static final String OTHER_CASES = "node(s) didn't match Pod's node affinity/selector";

  Answer about(String node) {
    if (!reason.equals("Unschedulable")) {
      return new Answer.Crashed(reason, message, List.of());
    }
    return feasible.contains(node) ? new Answer.Accepted() : new Answer.Refused(objections());
  }

  /** Returns the message less its counts of nodes, which include those of other cases. */
  private String objections() {
    Matcher tally = TALLY.matcher(message);
    if (!tally.matches()) {
      return message;
    }
    String own =
        Pattern.compile("(^|, )\\d+ ")
            .splitAsStream(tally.group(1).replaceFirst("\\. .*", ""))
            .filter(objection -> !objection.isEmpty() && !objection.equals(OTHER_CASES))
            .sorted()
            .collect(joining(", "));
    return own.isEmpty() ? OTHER_CASES : own;
  }
}
