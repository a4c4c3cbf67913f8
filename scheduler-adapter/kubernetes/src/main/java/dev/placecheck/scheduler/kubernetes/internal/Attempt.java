package dev.placecheck.scheduler.kubernetes.internal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
record Attempt(Set<String> feasible, String reason, String message) {
  private static final Pattern TALLY = Pattern.compile("0/\\d+ nodes are available: (.*?)\\.?");
  private static final String OTHER_CASES = "node(s) didn't match Pod's node affinity/selector";

  private static final String CORDONED = "node(s) were unschedulable";

  /** Returns the answer on a case's nodes, which are given by id. */
  Answer about(Map<String, ? extends JsonNode> nodes) {
    if (!reason.equals("Unschedulable") && !reason.equals("SchedulingGated")) {
      return new Answer.Crashed(reason, message, List.of());
    }
    Set<String> allowed = new HashSet<>();
    Map<String, String> reasons = new HashMap<>();
    nodes.forEach(
        (id, node) -> {
          if (feasible.contains(NodesAndPods.nameOf(node))) {
            allowed.add(id);
          } else {
            boolean cordoned = node.at("/spec/unschedulable").asBoolean();
            reasons.put(id, cordoned && message.contains(CORDONED) ? CORDONED : objections(node));
          }
        });
    return new Answer.Allowed(allowed, reasons);
  }

  /** Narrows an answer on every node to the question's own destination. */
  static Answer onDestination(Question question, Answer answer) {
    if (!(answer instanceof Answer.Allowed allowed)) {
      return answer;
    }
    String node = requireNonNull(question.problem().plan().get(0).to());
    return allowed.nodes().contains(node)
        ? new Answer.Accepted()
        : new Answer.Refused(allowed.reasons().getOrDefault(node, ""));
  }

  /** Taints are checked before the selector that parts the cases, so those of others show too. */
  private static boolean mayConcern(String objection, JsonNode node) {
    return !objection.contains("untolerated taint")
        || node.at("/spec/taints")
            .valueStream()
            .map(
                taint ->
                    "{%s: %s}".formatted(taint.path("key").asText(), taint.path("value").asText()))
            .anyMatch(taint -> !objection.contains("{") || objection.contains(taint));
  }

  /** Returns the message less its counts of nodes, and less what other cases' nodes add to it. */
  private String objections(JsonNode node) {
    Matcher tally = TALLY.matcher(message);
    if (!tally.matches()) {
      return message;
    }
    String own =
        Pattern.compile("(^|, )\\d+ ")
            .splitAsStream(tally.group(1).replaceFirst("\\. .*", ""))
            .filter(objection -> !Set.of("", OTHER_CASES, CORDONED).contains(objection))
            .filter(objection -> mayConcern(objection, node))
            .sorted()
            .collect(joining(", "));
    return own.isEmpty() ? OTHER_CASES : own;
  }
}
