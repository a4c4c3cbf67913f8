package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Omission;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.explain.Suspect;
import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.finding.KeyGroup;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.RunLimits;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.Census;
import dev.placecheck.campaign.internal.run.Run;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.run.StopReason;
import dev.placecheck.campaign.internal.run.Timings;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Sample;
import dev.placecheck.isolation.internal.Schedulers;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Label;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.internal.Remark;
import dev.placecheck.specs.internal.Catalogue;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Results of the real BtrPlace, and plans to draw. */
final class Runs {
  static final Oracle ORACLE = Catalogue.oracle();
  static final Path FOLDER = Path.of("out");
  static final Setup SETUP = Setup.of("btrplace", Map.of(), Mode.PINNED);
  static final String MARKUP =
      "</title></style></script>\"'><img src=x onerror=document.title='hit'>{{title}}&lt;]]>";
  static final String HOSTILE =
      MARKUP + "\0\u001b[31m\u202e\uffff\ud800 \u00e9\u4e2d\ud83d\ude00" + "W".repeat(150);

  static final Examiner EXAMINER = SETUP.examiner(ORACLE, Schedulers.inThisJvm(SETUP.choice()));

  /** Has findings of every label. */
  static final RunResult FAULTY = run(256, "lonely", "among");

  private Runs() {}

  static RunResult run(long tests, String... constraints) {
    Job job =
        Job.of(
            SETUP,
            List.of(constraints),
            FuzzSettings.defaults(),
            1,
            RunLimits.of(tests, null, null, false));
    return new Run(new Diagnoser(EXAMINER, Explanations.NARRATOR), job, null, null).execute(1);
  }

  static Sample judge(Case source) {
    return EXAMINER.judge(ORACLE.bind(source, "test"));
  }

  /**
   * Returns a plan in which a VM that must stay apart from another passes it, over ticks 2 and 3.
   */
  static Case crossing(String node, String vm) {
    return new Case(
        List.of(online(node), online("N2"), online("N3")),
        List.of(running(vm, node), running("VM2", "N2")),
        List.of(
            Action.of(ActionKind.MIGRATE, vm, "N2", 2, 5),
            Action.of(ActionKind.MIGRATE, "VM2", "N3", 0, 4)),
        List.of(spread(vm, "VM2")));
  }

  /**
   * Returns a plan with that many migrations, as many idle VMs again, and some violated
   * constraints.
   */
  static Case large(int migrations, int violations) {
    int nodes = migrations / 5;
    List<Vm> vms = new ArrayList<>();
    List<Action> plan = new ArrayList<>();
    for (int i = 0; i < migrations; i++) {
      vms.add(running("VM" + i, "N" + i % nodes));
      vms.add(running("idle" + i, "N" + i % nodes));
      plan.add(Action.of(ActionKind.MIGRATE, "VM" + i, "N" + (i + 1) % nodes, i, i + 40));
    }
    List<Constraint> constraints = new ArrayList<>(List.of(spread("idle0", "idle1")));
    for (int i = 0; i < violations; i++) {
      int vm = migrations / 2 + nodes / 2 + 2 * i;
      constraints.add(spread("VM" + vm, "VM" + (vm + 1)));
    }
    return new Case(
        IntStream.range(0, nodes).mapToObj(i -> online("N" + i)).toList(), vms, plan, constraints);
  }

  /** Returns a run with that text wherever users or schedulers can put theirs. */
  static RunResult saying(String text) {
    Case example = crossing("n" + text, "v" + text);
    Explanation drawn = Explanations.of(ORACLE, judge(example));
    Diagnosis diagnosis =
        new Diagnosis(
            "the-id",
            text,
            Restriction.CONTINUOUS,
            Label.CRASH,
            "spec",
            Cause.UNKNOWN,
            Diagnosis.Standing.FLAKY,
            example,
            false,
            new Explanation(
                    drawn.sentence(),
                    drawn.constraints(),
                    drawn.timeline(),
                    drawn.breach(),
                    text,
                    List.of(text),
                    List.of(new Remark(Remark.Kind.NEEDS_ADDED, text)),
                    null)
                .traced(
                    List.of(
                        new Suspect("a.Ban", "inject", 12, text),
                        new Suspect("TaintToleration", "", 0, "refused")),
                    List.of(text))
                .meaning(List.of(text)),
            Set.of(),
            Set.of());
    FuzzSettings.Builder settings = new FuzzSettings.Builder();
    settings.assumption = text;
    CampaignResult campaign =
        new CampaignResult(
            text,
            4,
            6,
            Map.of(Label.CRASH, 5L, Label.TIMEOUT, 3L, Label.UNSUPPORTED, 2L),
            1,
            new Timings(1, 2, 3, 4),
            Census.empty(),
            List.of(text),
            List.of(new KeyGroup("key", 0, 5, diagnosis)),
            List.of(diagnosis),
            Map.of(text, 2L),
            StopReason.TIME,
            10,
            false,
            Map.of());
    Job job =
        Job.of(
            Setup.of(text, Map.of("option", text), Mode.PINNED),
            List.of(text),
            settings.build(),
            1,
            FAULTY.job().limits());
    return new RunResult(
        job,
        Map.of("version", text),
        "",
        1,
        List.of(campaign),
        text,
        List.of(Omission.of(text, Omission.Reason.UNSUPPORTED, List.of(text))),
        List.of(text));
  }

  static History historySaying(String text) {
    return new History(
        Map.of("the-id", new History.Status("back again", true, text, text, text)),
        List.of(new History.Fixed(text, text)),
        List.of(new History.Night(text, 10, 0, 0, 0, 1, 1, true)),
        List.of(text),
        List.of(text));
  }

  /** Returns a history in which all findings are known, but for the last few. */
  static History knowingAllBut(int fresh, int nights) {
    List<Finding> findings = FAULTY.findings();
    Map<String, History.Status> statuses = new HashMap<>();
    for (Finding finding : findings) {
      statuses.put(
          finding.diagnosis().id(),
          statuses.size() < findings.size() - fresh
              ? new History.Status("known", false, "waits for the next release", "", "2026-01-01")
              : new History.Status("new", true, "", "", ""));
    }
    return new History(
        statuses,
        List.of(new History.Fixed("gone", "It no longer crashes.")),
        IntStream.range(0, nights)
            .mapToObj(
                i ->
                    new History.Night(
                        LocalDate.of(2026, 1, 1).plusDays(i).toString(),
                        1000,
                        i % 3,
                        0,
                        4,
                        i % 2,
                        i % 4,
                        true))
            .toList(),
        List.of(),
        List.of());
  }

  private static Constraint spread(String first, String second) {
    return new Constraint("spread", Restriction.CONTINUOUS, List.of(List.of(first, second)));
  }

  static Node online(String id) {
    return new Node(id, NodeState.ONLINE, Map.of());
  }

  static Vm running(String id, String host) {
    return new Vm(id, VmState.RUNNING, host, Map.of());
  }
}
