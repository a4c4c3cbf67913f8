package dev.placecheck.scheduler.kubernetes.internal;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Puts some questions to the scheduler together. No probe ever binds, so questions about the same
 * nodes and running pods share those objects.
 */
final class Batch {
  private static final String LABEL = NodesAndPods.PREFIX + "batch";
  private static final Duration CACHE_LIMIT = Duration.ofMinutes(1);
  private static final Duration QUEUE_LIMIT = Duration.ofMinutes(1);

  private final ApiClient api;
  private final Namespaces namespaces;
  private final DecisionListener decisions;
  private final Server scheduler;
  private final String name;
  private final List<String> pendingPods = new ArrayList<>();
  private final Set<String> usedNamespaces = new TreeSet<>();
  private final Map<Object, Part> states = new LinkedHashMap<>();
  private final Map<Object, Part> probes = new LinkedHashMap<>();
  private long objectsSent;

  /** Objects that one or more questions need, and why the cluster may not have them. */
  private static final class Part {
    final String name;
    List<ObjectNode> objects = List.of();
    @Nullable String objection;

    Part(String name) {
      this.name = name;
    }

    void note(Optional<String> another) {
      objection = another.orElse(objection);
    }
  }

  /** A question on its way to an answer. */
  private record Inquiry(Map<String, ObjectNode> nodes, Part state, Part probe, Duration limit) {}

  Batch(
      ApiClient api,
      Namespaces namespaces,
      DecisionListener decisions,
      Server scheduler,
      String name) {
    this.api = api;
    this.namespaces = namespaces;
    this.decisions = decisions;
    this.scheduler = scheduler;
    this.name = name;
  }

  /**
   * Returns the answers.
   *
   * @param shared whether there is any other case in the cluster meanwhile
   * @throws TimeoutException if the scheduler spent more than a question's limit on it
   */
  List<Answer> ask(List<Question> questions, Mapping mapping, String profile, boolean shared)
      throws TimeoutException {
    List<Inquiry> inquiries = new ArrayList<>();
    for (Question question : questions) {
      try {
        inquiries.add(inquiry(question, mapping, profile, shared));
      } catch (UnsupportedOperationException misshapen) {
        Part none = new Part(name);
        none.objection = "an attribute does not have its target's type: " + misshapen.getMessage();
        inquiries.add(new Inquiry(Map.of(), none, none, question.timeLimit()));
      }
    }
    try {
      create(states.values());
      inquiries.forEach(inquiry -> inquiry.probe.objection = inquiry.state.objection);
      awaitCache();
      Map<Part, Future<Attempt>> awaited = new HashMap<>();
      probes.values().forEach(probe -> awaited.put(probe, expect(probe.name)));
      create(probes.values());
      List<Answer> answers = new ArrayList<>();
      for (Inquiry inquiry : inquiries) {
        String objection = inquiry.probe.objection;
        answers.add(
            objection != null
                ? new Answer.Unsupported(objection)
                : await(requireNonNull(awaited.get(inquiry.probe)), inquiry.limit)
                    .about(inquiry.nodes));
      }
      return answers;
    } finally {
      pendingPods.forEach(decisions::forget);
    }
  }

  private Inquiry inquiry(Question question, Mapping mapping, String profile, boolean shared) {
    // Under one name for all, equal objects are equal keys.
    CaseObjects plain = new CaseObjects(question.problem(), mapping, profile, name, false);
    plain.state().forEach(NodesAndPods::labels);
    NodesAndPods.labels(plain.probe());
    Part state =
        states.computeIfAbsent(
            List.of(plain.state(), plain.namespaces(), plain.obstacle()),
            unused -> new Part(name + "-case" + states.size()));
    CaseObjects objects = new CaseObjects(question.problem(), mapping, profile, state.name, shared);
    if (state.objects.isEmpty()) {
      state.objects = objects.state();
      state.note(objects.obstacle());
      objects.namespaces().forEach(namespace -> state.note(namespaces.provide(namespace)));
    }
    Part probe =
        probes.computeIfAbsent(
            List.of(state, plain.probe()), unused -> new Part(name + "-probe" + probes.size()));
    objects.probe().withObject("/metadata").put("name", probe.name);
    probe.objects = List.of(objects.probe());
    return new Inquiry(objects.nodes(), state, probe, question.timeLimit());
  }

  /** Removes the nodes and pods that {@link #ask} put in the cluster. */
  void delete(EtcdEraser eraser) {
    // A node that an attribute names is known only by its label.
    if (eraser.erase(usedNamespaces, name) != objectsSent) {
      api.deleteAll(usedNamespaces, LABEL, name);
    }
  }

  private void create(Collection<Part> parts) {
    List<Part> owners = new ArrayList<>();
    List<ObjectNode> objects = new ArrayList<>();
    for (Part part : parts) {
      if (part.objection == null) {
        for (ObjectNode object : part.objects) {
          owners.add(part);
          objects.add(owned(object));
        }
      }
    }
    List<ApiClient.Creation> creations = api.createAll(objects);
    for (int i = 0; i < objects.size(); i++) {
      owners.get(i).note(creations.get(i).objectionTo(objects.get(i)));
    }
  }

  /**
   * Waits until the scheduler knows all that was created or deleted so far. It learns of nodes in
   * order, and likewise of bound pods and of namespaces. So it does once a canary fits beside one
   * more pod, of the newest namespace, on one more node.
   */
  private void awaitCache() throws TimeoutException {
    String last = name + "-last";
    String namespace = namespaces.mark();
    ObjectNode node = NodesAndPods.node(Json.object(), last);
    NodesAndPods.labels(node).put(NodesAndPods.CASE, last);
    NodesAndPods.spec(node).put("unschedulable", true);
    ObjectNode marker = helperPod(last, namespace, last);
    NodesAndPods.spec(marker).put("nodeName", last);
    NodesAndPods.labels(marker).put(NodesAndPods.PREFIX + last, "marker");
    api.createAll(List.of(owned(node), owned(marker)));

    long deadline = System.nanoTime() + CACHE_LIMIT.toNanos();
    for (int tries = 0; System.nanoTime() - deadline < 0; tries++) {
      ObjectNode canary = helperPod(name + "-canary" + tries, namespace, last);
      NodesAndPods.spec(canary).put("schedulerName", CanaryProfile.NAME);
      canary.withArray("/spec/tolerations").addObject().put("operator", "Exists");
      NodesAndPods.attract(
              canary, NodesAndPods.expression(NodesAndPods.PREFIX + last, "Exists", List.of()))
          .put("topologyKey", NodesAndPods.CASE)
          .withObject("/namespaceSelector/matchLabels")
          .put(NodesAndPods.NAMESPACE_NAME, namespace);
      Future<Attempt> decision = expect(NodesAndPods.nameOf(canary));
      api.create(owned(canary));
      if (await(decision, CACHE_LIMIT).feasible().contains(last)) {
        return;
      }
    }
    throw new TimeoutException();
  }

  private static ObjectNode helperPod(String name, String namespace, String caseName) {
    ObjectNode pod = NodesAndPods.pod(Json.object(), name);
    pod.withObject("/metadata").put("namespace", namespace);
    NodesAndPods.tie(pod, caseName);
    return pod;
  }

  private ObjectNode owned(ObjectNode object) {
    if (object.path("kind").asText().equals("Pod")) {
      usedNamespaces.add(NodesAndPods.namespaceOf(object));
    }
    objectsSent++;
    NodesAndPods.labels(object).put(LABEL, name);
    return object;
  }

  private Future<Attempt> expect(String pod) {
    pendingPods.add(pod);
    return decisions.expect(pod);
  }

  private Attempt await(Future<Attempt> decision, Duration limit) throws TimeoutException {
    // An exit fails only the decisions that are expected by then.
    if (!scheduler.isAlive()) {
      throw new ClusterFailure(scheduler.lastWords());
    }
    long deadline = System.nanoTime() + QUEUE_LIMIT.toNanos();
    while (true) {
      long before = decisions.made();
      try {
        return get(decision, limit);
      } catch (TimeoutException e) {
        // The time that the scheduler spends on other pods does not count.
        if (decisions.made() == before || System.nanoTime() - deadline > 0) {
          throw e;
        }
      }
    }
  }

  static Attempt get(Future<Attempt> decision, Duration limit) throws TimeoutException {
    try {
      return decision.get(TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS);
    } catch (ExecutionException e) {
      throw new ClusterFailure("no decision came", e);
    } catch (InterruptedException e) {
      throw ClusterFailure.interrupted();
    }
  }
}
