package dev.placecheck.scheduler.kubernetes.internal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.internal.ScenarioState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Decision;
import dev.placecheck.scheduler.internal.Decisions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A played scenario as a shell script of manifests and {@code kubectl} steps. */
final class KubectlSteps {
  private static final String HEAD =
      """
      Run this with sh, on a cluster that has no other node and no node controller. It waits PAUSE seconds
      after each step, which must be longer than the scheduler's longest back-off.""";

  private final StringBuilder script = new StringBuilder();
  private final Set<String> classes = new HashSet<>();
  private final boolean changesTolerations;

  private KubectlSteps(List<List<Operation>> steps) {
    changesTolerations =
        steps.stream()
            .flatMap(List::stream)
            .anyMatch(call -> call.patch().path("spec").has("tolerations"));
  }

  static String of(
      Case scenario,
      Answer answer,
      List<List<Operation>> steps,
      ScenarioObjects objects,
      String summary,
      String version) {
    KubectlSteps out = new KubectlSteps(steps);
    out.script
        .append(
            PlainManifests.comment(
                summary + "\nSeen with kube-scheduler " + version + ". A VM is a pod.\n\n" + HEAD))
        .append("set -e\n");
    Iterator<List<Operation>> calls = steps.iterator();
    List<Answer.Played.Reaction> reactions =
        answer instanceof Answer.Played played ? played.reactions() : List.of();
    ScenarioState state = ScenarioState.startOf(scenario);
    out.step("The start.", calls.next());
    for (int i = 1; i <= scenario.events().size() && calls.hasNext(); i++) {
      Event event = scenario.events().get(i - 1);
      if (state.admits(event)) {
        List<Decision> decisions = i < reactions.size() ? reactions.get(i).decisions() : List.of();
        if (event.kind() == EventKind.RESTART) {
          out.script.append(
              "\nsh -c \"${RESTART:?must be the command that restarts the scheduler}\"");
        }
        out.step(
            "Event " + i + ": " + event + ". Got: " + described(decisions) + ".", calls.next());
        state = Decisions.afterAll(state.after(event), decisions).orElse(state);
      }
    }
    out.script.append("\nkubectl get pods --all-namespaces --output wide\n");
    if (!reactions.isEmpty()) {
      out.twins(state, reactions.get(reactions.size() - 1).allowed(), objects);
    }
    return out.script.toString();
  }

  private static String described(List<Decision> decisions) {
    return decisions.isEmpty()
        ? "no binding"
        : decisions.stream()
            .map(
                each ->
                    switch (each.kind()) {
                      case PLACE -> each.vm() + " binds to " + each.node();
                      case EVICT -> each.vm() + " preempts " + String.join(" and ", each.victims());
                      case HOLD -> each.vm() + " is nominated to " + each.node();
                    })
            .collect(joining("; "));
  }

  private void twins(
      ScenarioState state, Map<String, Set<String>> allowed, ScenarioObjects objects) {
    allowed.forEach(
        (vm, nodes) -> {
          ObjectNode twin = objects.pod(state.vm(vm).orElseThrow());
          twin.withObject("/metadata").put("name", NodesAndPods.nameOf(twin) + "-twin");
          step(
              "A new pod just like "
                  + vm
                  + ". Got: "
                  + (nodes.isEmpty()
                      ? "it fits nowhere."
                      : "it fits on " + String.join(" and ", nodes) + "."),
              List.of(Operation.of(Operation.Verb.CREATE, twin)));
          script.append("kubectl get pods --all-namespaces --output wide\n");
        });
  }

  private void step(String title, List<Operation> calls) {
    script.append("\n").append(PlainManifests.comment(title));
    calls.forEach(this::write);
    script.append("sleep \"${PAUSE:-12}\"\n");
  }

  /** The API server has taken every name, so each is a DNS name and needs no quotes. */
  private void write(Operation call) {
    boolean global = call.kind().equals("Node") || call.kind().equals("Namespace");
    String target =
        call.kind().toLowerCase(Locale.ROOT)
            + " "
            + call.name()
            + (global ? "" : " --namespace " + NodesAndPods.namespaceOf(call.object()));
    switch (call.verb()) {
      case CREATE -> create(call.kind(), call.object().deepCopy());
      case PATCH ->
          document(
              "kubectl patch "
                  + target
                  + (call.part().isEmpty() ? "" : " --subresource " + call.part())
                  + " --type merge --patch-file /dev/stdin",
              List.of(
                  call.patch().path("spec").has("tolerations")
                      ? withDefaultTolerations(call.patch().deepCopy())
                      : call.patch()));
      case STOP ->
          script.append(
              "kubectl delete "
                  + target
                  + " --grace-period "
                  + Operation.GRACE_SECONDS
                  + " --wait=false\n");
      case DELETE ->
          script.append(
              "kubectl delete "
                  + target
                  + (call.kind().equals("Pod") ? " --grace-period 0 --force" : "")
                  + "\n");
    }
  }

  /** Adds what the admission plugins of an ordinary cluster ask for, and undoes what they add. */
  private void create(String kind, ObjectNode object) {
    List<ObjectNode> all =
        new ArrayList<>(kind.equals("Pod") ? PlainManifests.classesOf(object) : List.of());
    all.removeIf(each -> !classes.add(each.toString()));
    all.add(kind.equals("Pod") && changesTolerations ? withDefaultTolerations(object) : object);
    String name = NodesAndPods.nameOf(object);
    if (kind.equals("Namespace")) {
      ObjectNode account = Json.object().put("apiVersion", "v1").put("kind", "ServiceAccount");
      account.putObject("metadata").put("name", "default").put("namespace", name);
      all.add(account);
    }
    document("kubectl apply --filename -", all);
    if (kind.equals("Node")) {
      script.append(
          "kubectl taint node "
              + name
              + " node.kubernetes.io/not-ready:NoSchedule- 2>/dev/null || true\n");
    }
  }

  private static ObjectNode withDefaultTolerations(ObjectNode pod) {
    for (String key : List.of("not-ready", "unreachable")) {
      pod.withArray("/spec/tolerations")
          .addObject()
          .put("key", "node.kubernetes.io/" + key)
          .put("operator", "Exists")
          .put("effect", "NoExecute");
    }
    return pod;
  }

  /**
   * The YAML quotes every string and indents every key but its own, so no line of it ends the text.
   */
  private void document(String command, List<ObjectNode> objects) {
    script
        .append(command)
        .append(" <<'END'\n")
        .append(objects.stream().map(PlainManifests::yaml).collect(joining()))
        .append("END\n");
  }
}
