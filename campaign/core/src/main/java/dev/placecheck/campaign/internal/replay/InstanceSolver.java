package dev.placecheck.campaign.internal.replay;

import dev.placecheck.campaign.internal.check.ConsistencyCheck;
import dev.placecheck.campaign.internal.check.Evidence;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.OpenNodesCheck;
import dev.placecheck.campaign.internal.check.OptimumCheck;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.check.RefusalCheck;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Label;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.Use;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.Confinement;
import dev.placecheck.scheduler.internal.ForwardingScheduler;
import dev.placecheck.scheduler.internal.OwnFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Has a scheduler solve an instance that came without a plan, and judges what it returns. */
public final class InstanceSolver {
  /**
   * What a user's file asks for.
   *
   * @param straight its cluster and constraints, with a plan that goes straight to the goal
   * @param file for a scheduler that reads such files, or null
   * @param whole whether the case has all in the file that could rule out a plan
   * @param cost what the scheduler minimises when it reads the file, if that has a name
   */
  public record Instance(
      Trial straight, Goal goal, @Nullable OwnFile file, boolean whole, @Nullable String cost) {}

  /**
   * What came of an instance.
   *
   * @param outcome its case has the scheduler's plan, or one that the scheduler missed, or no
   *     action
   * @param unread why the scheduler did not take the file itself, and was asked its case instead
   */
  public record Solved(Outcome outcome, @Nullable String unread) {
    /** Returns whether there is no plan, and it is not known whether there should be one. */
    public boolean isUndecided() {
      return outcome.label() == Label.SUCCESS
          && outcome.returned() == null
          && !(outcome.evidence() instanceof RefusalCheck.ByDesign)
          && !outcome.evidence().equals(new RefusalCheck.Upheld(true));
    }
  }

  /** The scheduler found no solution, where the part of the file that is modelled has one. */
  public record SolvableInPart() implements Evidence {
    @Override
    public String kind() {
      return "";
    }
  }

  private final Examiner examiner;
  private final Instance instance;
  private final Sample idle;

  public InstanceSolver(Examiner examiner, Instance instance) {
    // A refusal is weighed here, since it is about all the states that are open.
    this.examiner =
        examiner.keeping(
            check -> !(check instanceof RefusalCheck || check instanceof OpenNodesCheck));
    this.instance = instance;
    idle =
        examiner.judge(
            instance.straight().with(instance.straight().schedule().withSteps(List.of())));
  }

  /** Has it solved, and after a refusal searches for a plan within that budget. */
  public Solved solve(int searchBudget) {
    OwnFile file = instance.file();
    Outcome own = file == null ? null : askAsItIs(file, searchBudget);
    if (own != null && own.label() != Label.UNSUPPORTED) {
      return new Solved(own, null);
    }
    Outcome translated =
        examiner.space().dialect().choosesNodeStates()
            ? weigh(examiner, ask(instance.goal()), searchBudget, this::missed)
            : askFixed(searchBudget);
    if (own == null || !(own.answer() instanceof Answer.Unsupported limit)) {
      return new Solved(translated, null);
    }
    return translated.label() == Label.UNSUPPORTED
        ? new Solved(own, null)
        : new Solved(translated, limit.reason());
  }

  private Outcome askAsItIs(OwnFile file, int searchBudget) {
    Question question = question(instance.goal());
    Examiner reading =
        examiner
            .asking(new FileGiver(examiner.scheduler(), file, question))
            .keeping(
                check ->
                    !(check instanceof ConsistencyCheck)
                        && (!(check instanceof OptimumCheck optimum)
                            || (instance.whole()
                                && optimum.cost().name().equalsIgnoreCase(instance.cost()))));
    Outcome outcome = reading.examineAnyway(idle, question);
    // Outside its dialect, a scheduler may do as it likes: only a valid plan tells something.
    String limit = examiner.space().refusal(idle.trial(), idle.verdict());
    return limit == null
            || outcome.label() == Label.UNSUPPORTED
            || (outcome.label() == Label.SUCCESS && outcome.returned() != null)
        ? weigh(reading, outcome, searchBudget, this::missed)
        : new Outcome(idle, Label.UNSUPPORTED, new Answer.Unsupported(limit), null);
  }

  /**
   * Asks a scheduler that needs the state of every node: for the present ones, then with the spare
   * nodes on, then for those of a valid plan.
   */
  private Outcome askFixed(int searchBudget) {
    Goal present = instance.goal().leavingOpen(Set.of());
    Outcome outcome = ask(present);
    if (isBelievedRefusal(outcome)) {
      Goal wider = withSpareNodesOn(examiner.oracle(), instance.straight(), present);
      outcome = wider.equals(present) ? outcome : ask(wider);
    }
    return weigh(
        examiner,
        outcome,
        searchBudget,
        plan ->
            ask(
                plan,
                new Goal(
                    present.vms(),
                    Goal.reachedBy(plan.trial().toCase()).nodes(),
                    present.vmDurations(),
                    present.nodeDurations())));
  }

  private static boolean isBelievedRefusal(Outcome outcome) {
    return outcome.label() == Label.SUCCESS && outcome.answer() instanceof Answer.Refused;
  }

  private Outcome ask(Goal goal) {
    return ask(idle, goal);
  }

  private Outcome ask(Sample witness, Goal goal) {
    return examiner.examine(witness, () -> question(goal));
  }

  private Question question(Goal goal) {
    return Question.free(idle.trial().toCase(), goal, examiner.timeLimit());
  }

  private Outcome missed(Sample plan) {
    return instance.whole()
        ? new Outcome(plan, Label.OVER_FILTERING, new Answer.Refused(""), null)
        : new Outcome(idle, Label.SUCCESS, new Answer.Refused(""), null, new SolvableInPart());
  }

  private Outcome weigh(
      Examiner asked, Outcome outcome, int searchBudget, Function<Sample, Outcome> onDisproof) {
    if (!outcome.isOfTheSpec()) {
      return outcome;
    }
    if (!(outcome.answer() instanceof Answer.Refused)) {
      return new Outcome(outcome.judged(), outcome.label(), outcome.answer(), outcome.returned());
    }
    InstanceSearch search =
        new InstanceSearch(examiner.space(), instance.straight(), instance.goal(), searchBudget);
    // Doing nothing proves a solution only if it reaches the goal, which the search sees to.
    Outcome weighed =
        RefusalCheck.weigh(
            asked,
            question(
                examiner.space().dialect().choosesNodeStates()
                    ? instance.goal()
                    : instance.goal().leavingOpen(Set.of())),
            new Outcome(idle, Label.SUCCESS, outcome.answer(), null),
            search::within,
            onDisproof);
    return weighed.evidence() instanceof RefusalCheck.Upheld && !instance.whole()
        ? weighed.with(new RefusalCheck.Upheld(false))
        : weighed;
  }

  /**
   * Gives the file with each question about its own problem. Those of an audit are about others.
   */
  private static final class FileGiver extends ForwardingScheduler {
    private final OwnFile file;
    private final Question own;

    FileGiver(Scheduler scheduler, OwnFile file, Question own) {
      super(scheduler);
      this.file = file;
      this.own = own;
    }

    @Override
    public Answer ask(Question question) {
      return scheduler.ask(withFile(question));
    }

    @Override
    public Confinement confinement(Question question) {
      return super.confinement(withFile(question));
    }

    private Question withFile(Question question) {
      return question.mode() == own.mode() && question.problem().equals(own.problem())
          ? file.attachedTo(question)
          : question;
    }
  }

  /**
   * Boots each node that would stay offline, last of all, unless that breaks a constraint that the
   * straight plan meets.
   */
  private static Goal withSpareNodesOn(Oracle oracle, Trial straight, Goal goal) {
    Map<String, NodeState> nodes = new HashMap<>(goal.nodes());
    List<Use> met = new ArrayList<>(straight.uses());
    oracle.judge(straight).violations().forEach(violation -> met.remove(violation.use()));
    long end = straight.schedule().lastTick();
    Trial trial = straight;
    for (int n = 0; n < straight.schedule().nodes().size(); n++) {
      NodeSetup node = straight.schedule().nodes().get(n);
      if (node.state() == NodeState.OFFLINE && nodes.get(node.id()) == NodeState.OFFLINE) {
        Trial booted =
            trial.with(
                trial
                    .schedule()
                    .withStep(
                        Schedule.NONE,
                        Step.of(ActionKind.BOOT_NODE, n, Schedule.NONE, end, end + 1)));
        if (oracle.judge(booted, met).holds()) {
          trial = booted;
          nodes.put(node.id(), NodeState.ONLINE);
        }
      }
    }
    return new Goal(goal.vms(), nodes, goal.vmDurations(), goal.nodeDurations());
  }
}
