package dev.placecheck.scheduler.kubernetes.internal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Decision;
import dev.placecheck.scheduler.LivingScheduler;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What has become of a scenario's pods, as the API server's watch tells it. Thread-safe. */
final class PodLog {
  private final ScenarioObjects objects;

  /** By VM, the last that was seen of each pod that is meant to be there. */
  private final Map<String, JsonNode> pods = new LinkedHashMap<>();

  private final Map<String, String> placed = new LinkedHashMap<>();
  private final Map<String, String> nominated = new LinkedHashMap<>();
  private final Map<String, String> evicted = new LinkedHashMap<>();

  PodLog(ScenarioObjects objects) {
    this.objects = objects;
  }

  /**
   * To be called before each call on a pod, so that only the scheduler's deletions count as
   * evictions.
   */
  synchronized void expect(Operation call) {
    objects
        .vmOf(call.name())
        .filter(unused -> call.kind().equals("Pod"))
        .ifPresent(
            vm -> {
              if (call.verb() == Operation.Verb.CREATE) {
                pods.put(vm, call.object());
              } else if (call.verb() == Operation.Verb.DELETE) {
                pods.remove(vm);
              }
            });
  }

  synchronized void note(JsonNode event) {
    JsonNode pod = event.path("object");
    String vm = objects.vmOf(NodesAndPods.nameOf(pod)).orElse("");
    JsonNode before = pods.replace(vm, pod);
    if (before == null) {
      return;
    }
    if (event.path("type").asText().equals("DELETED")) {
      pods.remove(vm);
      evicted.put(vm, nodeOf(pod));
    } else if (nodeOf(before).isEmpty() && !nodeOf(pod).isEmpty()) {
      placed.put(vm, nodeOf(pod));
    } else if (nodeOf(pod).isEmpty() && !nomination(pod).isEmpty()) {
      nominated.put(vm, nomination(pod));
    }
  }

  private static String nodeOf(JsonNode pod) {
    return pod.at("/spec/nodeName").asText();
  }

  private static String nomination(JsonNode pod) {
    return pod.at("/status/nominatedNodeName").asText();
  }

  private Stream<JsonNode> pending() {
    return pods.values().stream().filter(pod -> nodeOf(pod).isEmpty());
  }

  synchronized boolean waits(String vm) {
    return pods.containsKey(vm) && nodeOf(pods.get(vm)).isEmpty();
  }

  synchronized long waiting() {
    return pending().count();
  }

  /** Returns whether each waiting pod has been tried, and no preemption is still under way. */
  synchronized boolean isAtRest() {
    return pending()
            .allMatch(
                pod ->
                    !pod.at("/status/conditions").isEmpty()
                        && (nomination(pod).isEmpty() || hasStoppingPod(nomination(pod))))
        && nominated.values().containsAll(evicted.values());
  }

  private boolean hasStoppingPod(String node) {
    return pods.values().stream()
        .anyMatch(pod -> nodeOf(pod).equals(node) && pod.path("metadata").has("deletionTimestamp"));
  }

  /** Returns the error on which the scheduler last gave up a waiting pod. */
  synchronized Optional<String> error() {
    return pending()
        .flatMap(pod -> pod.at("/status/conditions").valueStream())
        .filter(condition -> condition.path("reason").asText().equals("SchedulerError"))
        .map(condition -> condition.path("message").asText())
        .findAny();
  }

  /**
   * Returns what the scheduler has done since the last call. Victims are for the pod that was
   * nominated to their node.
   */
  synchronized List<Decision> take() {
    List<Decision> decisions = new ArrayList<>();
    Set<String> scenes = Set.copyOf(evicted.values());
    Map<String, String> causes = new LinkedHashMap<>(nominated);
    placed.forEach(causes::putIfAbsent);
    causes.forEach(
        (vm, node) -> {
          List<String> victims =
              evicted.keySet().stream().filter(victim -> node.equals(evicted.get(victim))).toList();
          if (!victims.isEmpty() || (scenes.contains(node) && nominated.containsKey(vm))) {
            decisions.add(Decision.evict(vm, objects.nodeOf(node), victims));
            evicted.keySet().removeAll(victims);
          }
        });
    if (!evicted.isEmpty()) {
      throw new LivingScheduler.Ended(
          new Answer.Unsupported("it evicted a pod, and it cannot be told for which other"));
    }
    placed.forEach((vm, node) -> decisions.add(Decision.place(vm, objects.nodeOf(node))));
    pods.forEach(
        (vm, pod) -> {
          if (nodeOf(pod).isEmpty() && !nomination(pod).isEmpty()) {
            decisions.add(
                new Decision(Decision.Kind.HOLD, vm, objects.nodeOf(nomination(pod)), List.of()));
          }
        });
    placed.clear();
    nominated.clear();
    return decisions;
  }
}
