package dev.placecheck.scheduler.kubernetes.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.Remarking;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Lets batches share a cluster while all goes well. When one fails, any question of any batch may
 * be to blame, so its questions are asked again one by one, each with the cluster to itself.
 */
final class KubernetesScheduler implements Scheduler, Remarking {
  private final Programs programs;
  private final SchedulerConfiguration configuration;
  private final Map<String, String> facts;
  private final Mapping mapping;
  private final Dialect dialect;
  private final Lanes lanes;

  /**
   * What the user's own code looks at for the user's own rules is unknown, so no fence holds it.
   */
  private final boolean casesMayShare;

  private final ReentrantReadWriteLock turns = new ReentrantReadWriteLock(true);
  private volatile LocalCluster cluster;
  private volatile boolean needsRepair;
  private volatile boolean closed;

  KubernetesScheduler(
      Programs programs,
      SchedulerConfiguration configuration,
      Mapping own,
      Map<String, String> options) {
    this.programs = programs;
    this.configuration = configuration;
    mapping = KubernetesMapping.shipped().plus(own);
    dialect = KubernetesDialect.of(mapping, programs.minorVersion());
    lanes = new Lanes(programs, configuration, mapping);
    casesMayShare =
        own.rules().isEmpty() || !(options.containsKey("binary") || configuration.hasExtenders());
    try {
      cluster = new LocalCluster(programs, configuration, /* living= */ false);
    } catch (ClusterFailure failure) {
      throw new BadInputException("Kubernetes did not start: " + failure.getMessage(), failure);
    }
    try {
      tryTargets(own);
    } catch (RuntimeException e) {
      cluster.close();
      throw e;
    }
    Map<String, String> known = new TreeMap<>(options);
    known.put("version", cluster.schedulerVersion());
    known.put("apiServer", programs.version());
    known.put("profile", configuration.profile());
    facts = Collections.unmodifiableMap(known);
  }

  /** Throws a {@link BadInputException} for a target that the API server rejects or drops. */
  void tryTargets(Mapping tried) {
    TargetTrial.check(tried, cluster.api());
  }

  @Override
  public Dialect dialect() {
    return dialect;
  }

  @Override
  public Set<Mode> modes() {
    return Set.of(Mode.PINNED, Mode.SCENARIO);
  }

  @Override
  public Map<String, String> facts() {
    return facts;
  }

  @Override
  public Answer ask(Question question) {
    if (question.mode() == Mode.SCENARIO) {
      return lanes.play(List.of(question)).get(0);
    }
    // It is asked just as it is exported, unless it would have to wait for that.
    Answer answer =
        answers(List.of(question), casesMayShare && turns.getReadLockCount() > 0).get(0);
    // With no placement rule it is about its own destination, so that it replays as it was saved.
    return question.problem().constraints().stream()
            .anyMatch(constraint -> constraint.restriction() == Restriction.PLACEMENT)
        ? answer
        : Attempt.onDestination(question, answer);
  }

  @Override
  public List<Answer> askAll(List<Question> questions) {
    if (questions.stream().allMatch(question -> question.mode() == Mode.SCENARIO)) {
      return lanes.play(questions);
    }
    return casesMayShare && questions.size() > 1
        ? answers(questions, true)
        : questions.stream().map(this::ask).toList();
  }

  private List<Answer> answers(List<Question> questions, boolean shared) {
    return askTogether(questions, shared)
        .orElseGet(() -> questions.stream().map(this::askAlone).toList());
  }

  @Override
  public Optional<String> export(Question question, boolean allowed, String summary) {
    if (question.mode() == Mode.SCENARIO) {
      return Optional.of(lanes.export(question, summary, requireNonNull(facts.get("version"))));
    }
    return Optional.of(
        PlainManifests.of(
            new CaseObjects(question.problem(), mapping, configuration.profile(), "case", false),
            requireNonNull(question.problem().plan().get(0).to()),
            allowed,
            summary,
            askAlone(question),
            requireNonNull(facts.get("version"))));
  }

  private Optional<List<Answer>> askTogether(List<Question> questions, boolean shared) {
    Lock turn = shared ? turns.readLock() : turns.writeLock();
    turn.lock();
    try {
      return needsRepair ? Optional.empty() : Optional.of(cluster.ask(questions, mapping, shared));
    } catch (ClusterFailure | TimeoutException e) {
      needsRepair = true;
      return Optional.empty();
    } finally {
      turn.unlock();
    }
  }

  private Answer askAlone(Question question) {
    turns.writeLock().lock();
    try {
      repair();
      return attempt(question);
    } catch (ClusterFailure noNewCluster) {
      return new Answer.TimedOut(); // Not a crash: the question is not to blame.
    } finally {
      turns.writeLock().unlock();
    }
  }

  private Answer attempt(Question question) {
    try {
      return cluster.ask(List.of(question), mapping, false).get(0);
    } catch (TimeoutException e) {
      needsRepair = true;
      return new Answer.TimedOut();
    } catch (ClusterFailure failure) {
      needsRepair = true;
      checkOpen();
      // Trouble with etcd or the API server says nothing of the scheduler: it gave no answer in
      // time.
      return cluster
          .deadScheduler()
          .<Answer>map(KubernetesScheduler::crashOf)
          .orElseGet(Answer.TimedOut::new);
    }
  }

  static Answer.Crashed crashOf(Server scheduler) {
    return GoPanic.in(scheduler.output())
        .orElseGet(() -> new Answer.Crashed("process exit", scheduler.lastWords(), List.of()));
  }

  private void repair() {
    checkOpen();
    if (!needsRepair) {
      return;
    }
    try {
      cluster.restartScheduler();
    } catch (ClusterFailure notEnough) {
      cluster.close();
      checkOpen();
      cluster = new LocalCluster(programs, configuration, /* living= */ false);
    }
    needsRepair = false;
    checkOpen();
  }

  /** Also stops what was started while another thread closed. */
  private void checkOpen() {
    if (closed) {
      cluster.close();
      throw new CancellationException("the scheduler is closed");
    }
  }

  @Override
  public List<String> partsBehind(String reason) {
    return FilterPlugins.behind(reason);
  }

  @Override
  public void close() {
    closed = true;
    lanes.close();
    cluster.close();
  }
}
