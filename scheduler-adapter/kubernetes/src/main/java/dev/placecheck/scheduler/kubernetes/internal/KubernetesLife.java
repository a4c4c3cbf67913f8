package dev.placecheck.scheduler.kubernetes.internal;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.model.Case;
import dev.placecheck.model.Event;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Vm;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Decision;
import dev.placecheck.scheduler.LivingScheduler;
import dev.placecheck.scheduler.Question;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** One scenario on a cluster that it has to itself, with real binding and the real queue. */
final class KubernetesLife implements LivingScheduler {
  /**
   * In a quick play: the time that a change gets to reach the scheduler, and to have a waiting pod
   * bound.
   */
  private static final Duration REACH_QUICK = Duration.ofMillis(5);

  private static final Duration BIND_QUICK = Duration.ofMillis(40);

  /** In a patient one: how long the scheduler gets to see a change of which it gives no sign. */
  private static final Duration SEEN_PATIENT = Duration.ofMillis(500);

  /** How long it must then stay quiet in a patient play, and again before a pod is called stuck. */
  private static final Duration CALM = Duration.ofMillis(100);

  private static final Duration CALM_IF_STUCK = Duration.ofMillis(1200);

  /** With nothing to try for this long, it is quiet even if it has lost count of a pod. */
  private static final Duration CALM_AT_ODDS = Duration.ofMillis(2500);

  private static final long POLL_MILLIS = 4;
  private static final long BACK_OFF_POLL_MILLIS = 80;

  private final LocalCluster cluster;
  private final ScenarioObjects objects;
  private final PodLog log;
  private final Question question;
  private final Set<String> submitted = new HashSet<>();
  private final List<List<Operation>> steps = new ArrayList<>();
  private final List<ObjectNode> created = new ArrayList<>();
  private final Set<String> gone = new HashSet<>();
  private List<ObjectNode> current = List.of();
  private int probes;

  KubernetesLife(LocalCluster cluster, ScenarioObjects objects, Question question) {
    this.cluster = cluster;
    this.objects = objects;
    this.question = question;
    log = new PodLog(objects);
    cluster.decisions().tell(log::note);
  }

  /** Returns the calls for the start, and for each event that was played; none for a restart. */
  List<List<Operation>> steps() {
    return steps;
  }

  @Override
  public void start(Case state) {
    become(state, List.of());
  }

  @Override
  public List<Decision> apply(Event event, Case state) {
    if (event.kind() == EventKind.SUBMIT) {
      submitted.add(event.vm());
    }
    if (event.kind() == EventKind.RESTART) {
      steps.add(List.of());
      cluster.restartScheduler();
      awaitQuiet(CALM);
    } else {
      become(
          state,
          event.kind() != EventKind.STOP
              ? List.of()
              : List.of(
                  Operation.of(
                      Operation.Verb.STOP,
                      objects.pod(
                          state.vms().stream()
                              .filter(vm -> vm.id().equals(event.vm()))
                              .findAny()
                              .orElseThrow()))));
    }
    List<Decision> decisions = log.take();
    decisions.forEach(
        decision -> decision.victims().stream().map(objects::podName).forEach(gone::add));
    current =
        current.stream()
            .filter(
                object ->
                    !object.path("kind").asText().equals("Pod")
                        || !gone.contains(NodesAndPods.nameOf(object)))
            .toList();
    return decisions;
  }

  private void become(Case state, List<Operation> more) {
    List<ObjectNode> next = objects.of(state, submitted);
    List<Operation> calls =
        Stream.concat(Operation.between(current, next).stream(), more.stream()).toList();
    current = next;
    steps.add(calls);
    // Otherwise it could learn that a node's pods are gone before it learns that the node is.
    int first =
        !calls.isEmpty()
                && calls.get(0).verb() == Operation.Verb.DELETE
                && calls.get(0).kind().equals("Node")
            ? 1
            : 0;
    perform(calls.subList(0, first));
    perform(calls.subList(first, calls.size()));
    awaitQuiet(CALM);
  }

  /**
   * Makes some calls, and waits until the scheduler has seen them: by its own count in a patient
   * play, and otherwise for a moment.
   */
  private void perform(List<Operation> calls) {
    Predicate<Operation> onPod = call -> call.kind().equals("Pod");
    // A new waiting pod shows by its condition that it was seen.
    List<Operation> silent =
        calls.stream()
            .filter(
                onPod
                    .negate()
                    .or(
                        call ->
                            call.verb() != Operation.Verb.CREATE
                                || call.object().path("spec").has("nodeName")))
            .toList();
    Predicate<Operation> isCounted = onPod.or(call -> call.kind().equals("Node"));
    long counted = question.isPatient() ? silent.stream().filter(isCounted).count() : 0;
    ToLongFunction<QueueSignals> count =
        silent.stream()
                .filter(onPod)
                .anyMatch(call -> objects.vmOf(call.name()).filter(log::waits).isPresent())
            ? all -> all.handled() + all.handledOfWaiting()
            : QueueSignals::handled;
    long target = counted == 0 ? 0 : count.applyAsLong(cluster.signals()) + counted;
    boolean uncounted = false;
    for (Operation call : calls) {
      log.expect(call);
      if (call.verb() == Operation.Verb.CREATE && !call.kind().equals("Namespace")) {
        created.add(call.object());
      }
      uncounted |= cluster.perform(call) && !isCounted.test(call);
    }
    if (question.isPatient()) {
      boolean showsAll = !uncounted;
      await(
          SEEN_PATIENT,
          BACK_OFF_POLL_MILLIS,
          () -> showsAll && (counted == 0 || count.applyAsLong(cluster.signals()) >= target));
    } else if (!silent.isEmpty()) {
      pause(REACH_QUICK.toMillis());
      await(BIND_QUICK, POLL_MILLIS, () -> log.waiting() == 0);
    }
  }

  private static void await(Duration limit, long pollMillis, BooleanSupplier condition) {
    for (long end = System.nanoTime() + limit.toNanos();
        !condition.getAsBoolean() && System.nanoTime() - end < 0; ) {
      pause(pollMillis);
    }
  }

  /**
   * A pod that it is working on is in none of its queues, so it is quiet when it has parked just
   * the pods that wait.
   */
  private void awaitQuiet(Duration ifPatient) {

    long start = System.nanoTime();
    long idleSince = start;
    long quietSince = start;
    int scrapes = 0;
    for (long polls = 1; ; polls++) {
      long waiting = log.waiting();
      // With no node at all it backs off and tries again for ever.
      boolean hopeless =
          current.stream().noneMatch(object -> object.path("kind").asText().equals("Node"));
      if (hopeless ? log.isAtRest() : waiting == 0 && !question.isPatient()) {
        return;
      }
      QueueSignals signals = log.isAtRest() || polls % 50 == 0 ? cluster.signals() : null;
      long now = System.nanoTime();
      boolean busy = signals != null && signals.busy() > 0;
      boolean quiet =
          signals != null
              && !busy
              && signals.parked() == waiting
              && log.waiting() == waiting
              && log.isAtRest();
      idleSince = busy ? now : idleSince;
      quietSince = quiet ? quietSince : now;
      if (quiet && (!question.isPatient() || now - quietSince >= ifPatient.toNanos())) {
        return;
      }
      if (now - start > CALM_AT_ODDS.toNanos() && log.error().isPresent()) {
        throw new Ended(new Answer.Crashed("SchedulerError", log.error().orElse(""), List.of()));
      }
      if (now - idleSince > CALM_AT_ODDS.toNanos()
          && signals != null
          && !quiet
          && cluster.isIdle()) {
        cluster.distrust();
        return;
      }
      if (now - start > question.timeLimit().plus(CALM_AT_ODDS).toNanos()) {
        cluster.distrust();
        throw new Ended(new Answer.TimedOut());
      }
      // Reading the metrics costs the scheduler more than placing a pod does.
      long nap =
          quiet
              ? CALM.toMillis()
              : signals == null
                  ? POLL_MILLIS
                  : Math.min(BACK_OFF_POLL_MILLIS * 3, POLL_MILLIS << Math.min(8, ++scrapes));
      await(Duration.ofMillis(nap), POLL_MILLIS, () -> log.waiting() != waiting);
    }
  }

  @Override
  public Set<String> allowed(Vm vm) {
    Set<String> feasible = cluster.feasibleFor(objects.pod(vm), question.timeLimit());
    if (!feasible.isEmpty() && log.waits(vm.id()) && question.isPatient()) {
      awaitQuiet(CALM_IF_STUCK);
      if (!log.waits(vm.id())) {
        throw new Ended(new Answer.TimedOut());
      }
      feasible = binds(objects.pod(vm)) ? feasible : Set.of();
    }
    return feasible.stream().map(objects::nodeOf).collect(toSet());
  }

  /** The filters are not all: a later plugin may hold a pod back on purpose. */
  private boolean binds(ObjectNode twin) {
    twin.withObject("/metadata").put("name", NodesAndPods.nameOf(twin) + "-twin" + probes++);
    created.add(twin);
    cluster.perform(Operation.of(Operation.Verb.CREATE, twin));
    long end = System.nanoTime() + question.timeLimit().toNanos();
    while (!cluster.api().read(twin).path("spec").has("nodeName")) {
      if (System.nanoTime() - end > 0) {
        cluster.perform(Operation.of(Operation.Verb.DELETE, twin));
        return false;
      }
      pause(POLL_MILLIS);
    }
    return true;
  }

  /** Leaves the cluster empty. The newest pods go first, as those that wait would else be woken. */
  void end() {
    cluster.decisions().tell(event -> {});
    created.removeIf(object -> gone.contains(NodesAndPods.nameOf(object)));
    Collections.reverse(created);
    created.forEach(object -> cluster.perform(Operation.of(Operation.Verb.DELETE, object)));
  }

  private static void pause(long millis) {
    try {
      Thread.sleep(Math.max(0, millis));
    } catch (InterruptedException e) {
      throw ClusterFailure.interrupted();
    }
  }
}
