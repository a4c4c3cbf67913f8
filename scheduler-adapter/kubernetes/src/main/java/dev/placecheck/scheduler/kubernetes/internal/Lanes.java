package dev.placecheck.scheduler.kubernetes.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.internal.Lifetime;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The clusters on which scenarios are played, one at a time each, since scenarios that share a
 * cluster wake each other's pods. They start as they are needed.
 */
final class Lanes implements AutoCloseable {
  /**
   * Before this minor version, a woken pod sits out a second of back-off even if the scheduler is
   * idle.
   */
  private static final int FIRST_WITHOUT_BACK_OFF = 33;

  private static final int MOST = 8;

  private final Programs programs;
  private final SchedulerConfiguration configuration;
  private final Mapping mapping;
  private final int count;
  private final Semaphore turns;
  private final Deque<LocalCluster> idle = new ConcurrentLinkedDeque<>();
  private final Set<LocalCluster> started = ConcurrentHashMap.newKeySet();
  private final ExecutorService players = Executors.newCachedThreadPool(ApiClient::daemon);
  private final AtomicLong scenarios = new AtomicLong();

  Lanes(Programs programs, SchedulerConfiguration configuration, Mapping mapping) {
    this.programs = programs;
    this.configuration = configuration;
    this.mapping = mapping;
    count =
        Math.min(
            MOST,
            Runtime.getRuntime().availableProcessors()
                + (programs.minorVersion() < FIRST_WITHOUT_BACK_OFF ? 6 : 2));
    turns = new Semaphore(count, true);
  }

  /**
   * Each question takes a new turn, so that a lone one, as in shrinking, does not wait for a whole
   * batch.
   */
  List<Answer> play(List<Question> questions) {
    try {
      List<Future<Answer>> answers = new ArrayList<>();
      for (Question question : questions) {
        turns.acquire();
        answers.add(
            players.submit(
                () ->
                    play(
                        question,
                        "s" + scenarios.incrementAndGet() + "-",
                        (life, objects) -> life.play(question),
                        answer -> answer)));
      }
      List<Answer> all = new ArrayList<>();
      for (Future<Answer> answer : answers) {
        all.add(answer.get());
      }
      return all;
    } catch (InterruptedException e) {
      throw ClusterFailure.interrupted();
    } catch (RejectedExecutionException closed) {
      throw Lifetime.cancelled();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e.getCause());
    }
  }

  /**
   * Plays a scenario, since its steps depend on what the scheduler chooses, and returns them as a
   * script.
   */
  String export(Question question, String summary, String version) {
    turns.acquireUninterruptibly();
    return play(
        question,
        "",
        (life, objects) -> {
          Answer answer = life.play(question);
          return KubectlSteps.of(
              question.problem(), answer, life.steps(), objects, summary, version);
        },
        failure -> {
          throw new BadInputException(
              "Kubernetes did not play the scenario\nTry 'placecheck replay' on it.");
        });
  }

  private <T> T play(
      Question question,
      String prefix,
      BiFunction<KubernetesLife, ScenarioObjects, T> work,
      Function<Answer, T> failed) {
    LocalCluster cluster = null;
    try {
      ScenarioObjects objects =
          new ScenarioObjects(question.problem(), mapping, configuration.profile(), prefix);
      cluster = take(question.isPatient());
      KubernetesLife life =
          new KubernetesLife(
              cluster,
              objects,
              question.isPatient() || prefix.isEmpty() ? question.patiently() : question);
      T result = work.apply(life, objects);
      life.end();
      idle.push(cluster);
      cluster = null;
      return result;
    } catch (UnsupportedOperationException | ClassCastException misshapen) {
      return failed.apply(
          new Answer.Unsupported(
              "an attribute does not have its target's type: " + misshapen.getMessage()));
    } catch (ClusterFailure failure) {
      checkOpen();
      return failed.apply(
          Optional.ofNullable(cluster)
              .flatMap(LocalCluster::deadScheduler)
              .<Answer>map(KubernetesScheduler::crashOf)
              .orElseGet(Answer.TimedOut::new));
    } finally {
      if (cluster != null) {
        started.remove(cluster);
        cluster.close();
      }
      turns.release();
    }
  }

  private LocalCluster take(boolean afresh) {
    LocalCluster cluster = idle.poll();
    if (cluster == null) {
      cluster = new LocalCluster(programs, configuration, /* living= */ true);
      started.add(cluster);
      checkOpen();
    } else if (afresh || cluster.isDistrusted()) {
      cluster.restartScheduler();
    }
    return cluster;
  }

  private void checkOpen() {
    if (players.isShutdown()) {
      close();
      throw Lifetime.cancelled();
    }
  }

  @Override
  public void close() {
    players.shutdownNow();
    started.forEach(LocalCluster::close);
  }
}
