package dev.placecheck.scheduler.kubernetes.internal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.placecheck.scheduler.Answer;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A case as YAML for {@code kubectl apply}, under a comment that says what goes wrong. */
final class PlainManifests {
  private PlainManifests() {}

  /**
   * Returns the text.
   *
   * @param destination the id of the node that the case is about
   * @param got the answer of the scheduler, of that version, on every node
   */
  static String of(
      CaseObjects objects,
      String destination,
      boolean allowed,
      String summary,
      Answer got,
      String version) {
    String pod = NodesAndPods.nameOf(objects.probe());
    String node = objects.nodeName(destination);
    String comment =
        """
        %s

        Expected: node %s is %s for pod %s.
        Got, from kube-scheduler %s: %s

        %s
        Apply this to a cluster that has no other node and no node controller, in this order.\
        """
            .formatted(
                summary,
                node,
                allowed ? "feasible" : "not feasible",
                pod,
                version,
                described(got, objects, destination),
                objects.legend());
    List<ObjectNode> all = new ArrayList<>(objects.namespaces());
    all.removeIf(NodesAndPods.namespace(Json.object(), NodesAndPods.DEFAULT_NAMESPACE)::equals);
    for (ObjectNode object :
        Stream.concat(objects.state().stream(), Stream.of(objects.probe())).toList()) {
      all.addAll(classesOf(object));
      all.add(object);
    }
    return comment(comment) + all.stream().map(PlainManifests::yaml).collect(joining());
  }

  static String comment(String text) {
    return Stream.of(text.split("\\R", -1))
        .map(line -> ("# " + line.replaceAll("\\p{Cc}", " ")).strip() + "\n")
        .collect(joining());
  }

  /**
   * Names, in a pod, the classes from which an ordinary cluster wants its overhead and its priority
   * to come, and returns them.
   */
  static List<ObjectNode> classesOf(ObjectNode pod) {
    List<ObjectNode> classes = new ArrayList<>();
    JsonNode spec = pod.path("spec");
    if (!spec.path("overhead").isEmpty()) {
      classes.add(runtimeClassOf(pod));
    }
    if (spec.has("priority") || spec.has("preemptionPolicy")) {
      long value = spec.path("priority").asLong();
      String policy = spec.path("preemptionPolicy").asText("PreemptLowerPriority");
      String name = "priority-" + value + (policy.equals("Never") ? "-never" : "");
      NodesAndPods.spec(pod).put("priorityClassName", name);
      ObjectNode priority =
          Json.object().put("apiVersion", "scheduling.k8s.io/v1").put("kind", "PriorityClass");
      priority.putObject("metadata").put("name", name);
      classes.add(priority.put("value", value).put("preemptionPolicy", policy));
    }
    return classes;
  }

  private static String described(Answer answer, CaseObjects objects, String destination) {
    if (!(answer instanceof Answer.Allowed allowed)) {
      return answer instanceof Answer.Crashed crash
          ? crash.type() + ": " + crash.message()
          : "no decision.";
    }
    List<String> feasible = allowed.nodes().stream().map(objects::nodeName).sorted().toList();
    return (allowed.nodes().contains(destination)
            ? "it is feasible."
            : "it is not feasible: " + allowed.reasons().get(destination) + ".")
        + "\nAll the feasible nodes: "
        + (feasible.isEmpty() ? "none" : String.join(", ", feasible))
        + ".";
  }

  private static ObjectNode runtimeClassOf(ObjectNode pod) {
    String name = NodesAndPods.nameOf(pod);
    NodesAndPods.spec(pod).put("runtimeClassName", name);
    ObjectNode runtime =
        Json.object().put("apiVersion", "node.k8s.io/v1").put("kind", "RuntimeClass");
    runtime.putObject("metadata").put("name", name);
    runtime.put("handler", "runc").putObject("overhead").set("podFixed", pod.at("/spec/overhead"));
    return runtime;
  }

  static String yaml(ObjectNode object) {
    try {
      return new YAMLMapper().writeValueAsString(object);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
