package dev.placecheck.scheduler.ganeti.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.AttributeMapping;
import dev.placecheck.scheduler.CommandLineTool;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks hail about a boot or a pinned migration, and hbal for the moves of a cluster where no VM
 * boots.
 */
final class GanetiScheduler implements Scheduler {
  private static final String INPUT = "input.json";

  /** Those checks pack the VMs of shared storage by a heuristic, which promises no verdict. */
  private static final List<String> HAIL = List.of("--no-capacity-checks", INPUT);

  /** A plan cannot show a change of secondary. */
  private static final List<String> HBAL = List.of("--ialloc-src", INPUT, "--no-disk-moves");

  /** Ganeti checks N+1 of any mirrored VM, which only one rule says. */
  private static final String NO_N_PLUS_ONE = "!(m : nodes) ~limited(m, \"mem\")";

  private final AttributeMapping mapping;
  private final boolean evacuates;
  private final long headroom;
  private final CommandLineTool hail;
  private final CommandLineTool hbal;
  private final String version;

  /** One run of a tool. */
  private record Call(
      CommandLineTool tool, List<String> arguments, String input, Function<String, Answer> reader) {
    Answer run(Question question) {
      return tool.run(
          Map.of(INPUT, input), arguments, CommandLineTool.OUTPUT, question.timeLimit(), reader);
    }
  }

  GanetiScheduler(SchedulerSettings settings) {
    settings.allowOnly("prefix", "mapping", "evacuate", "exact");
    evacuates = settings.flag("evacuate");
    headroom = settings.flag("exact") ? 0 : 1;
    mapping =
        new AttributeMapping(
            settings,
            getClass(),
            "nodes/(flag|mirror|tags|total_cpus|reserved_cpus|total_disk|ndparams/[^/]+)|vms/(secondary|tags|vcpus|disk_space_total|spindle_use)|cluster/(cluster_tags|ipolicy/(vcpu|spindle)-ratio)",
            "docs/ganeti.md lists the targets, such as /tags.");
    Path allocator =
        settings.installed(
            "ganeti",
            "lib/ganeti/iallocators/hail",
            "lib/ganeti/3.0/usr/lib/ganeti/iallocators/hail",
            "lib/ganeti/3.1/usr/lib/ganeti/iallocators/hail",
            "bin/hail");
    Path balancer =
        settings.installed(
            "ganeti", "bin/hbal", "lib/ganeti/3.0/usr/bin/hbal", "lib/ganeti/3.1/usr/bin/hbal");
    hail = new CommandLineTool(allocator, Map.of());
    version = hail.version(settings.version());
    hbal = new CommandLineTool(balancer, Map.of());
  }

  /** Both tools promise only that a move makes nothing worse. */
  @Override
  public Dialect dialect() {
    Support core = Support.of(Restriction.CONTINUOUS).assumedInitially();
    Support kept = Support.of(Restriction.DISCRETE, Restriction.CONTINUOUS).assumedInitially();
    Support ofAllocations = kept.limitedTo("vmState(v) = ready");
    Support placement = Support.of(Restriction.PLACEMENT);
    Dialect.Builder dialect =
        Dialect.builder()
            .actions(List.of(ActionKind.BOOT_VM, ActionKind.MIGRATE))
            .planSize(1, 1)
            .vmStates(List.of(VmState.READY, VmState.RUNNING))
            .resources(List.of("cpu", "mem"))
            .maxQuantity(Integer.MAX_VALUE)
            .attributes(mapping.attributes())
            .constraint("noVMsOnOfflineNodes", core)
            .constraint("capacity", core)
            .constraint("spread", kept)
            .constraint("ban", ofAllocations)
            .constraint("fence", ofAllocations)
            .constraint("usableNode", placement)
            .constraint("exclusionTags", placement)
            .constraint("vcpuRatio", placement.limitedTo("!(m : nodes) ~limited(m, \"cpu\")"))
            .constraint(
                "nPlusOne", placement.limitedTo("!(p, s : nodes) hasMemory(s, failingOver(p, s))"))
            .constraint("diskSpace", placement.limitedTo(NO_N_PLUS_ONE + " & hasSpace(m, 0)"))
            .constraint(
                "spindleRatio", placement.limitedTo(NO_N_PLUS_ONE + " & hasSpindles(m, 0)"));
    mapping.rules().forEach(rule -> dialect.constraint(rule, placement));
    return dialect.build();
  }

  @Override
  public Set<Mode> modes() {
    return Set.of(Mode.PINNED, Mode.FREE);
  }

  @Override
  public Map<String, String> facts() {
    return Map.of("version", version);
  }

  @Override
  public Answer ask(Question question) {
    Answer answer = new Answer.Refused("there is no node");
    for (Call call : calls(question)) {
      answer = call.run(question);
      if (!(answer instanceof Answer.Refused)) {
        break;
      }
    }
    return answer;
  }

  /** Returns the runs to make until one does not refuse. */
  private List<Call> calls(Question question) {
    Case problem = mapping.applyTo(question.problem());
    AllocatorInput input = new AllocatorInput(problem, headroom);
    Goal goal = question.goal();
    Action pinned = question.mode() == Mode.PINNED ? problem.plan().get(0) : null;
    Vm vm =
        problem.vms().stream()
            .filter(
                each ->
                    pinned != null
                        ? each.id().equals(pinned.subject())
                        : each.state() != goal.vms().get(each.id()))
            .findFirst()
            .orElse(null);
    if (vm == null) {
      return List.of(
          new Call(hbal, HBAL, input.cluster(), output -> ToolOutput.ofHbal(output, input, goal)));
    }
    Stream<String> inputs;
    if (pinned != null) {
      String to = requireNonNull(pinned.to());
      inputs =
          Stream.of(vm.host() == null ? input.allocation(vm, to) : input.move(vm, to, evacuates));
    } else if (input.secondaryOf(vm).isPresent()) {
      // Left free, hail would choose the secondary too.
      inputs = problem.nodes().stream().map(node -> input.allocation(vm, node.id()));
    } else {
      inputs = Stream.of(input.allocation(vm, null));
    }
    return inputs
        .map(
            text ->
                new Call(
                    hail,
                    HAIL,
                    text,
                    output ->
                        against(
                            pinned,
                            ToolOutput.ofHail(output, input, vm, goal),
                            input.secondaryOf(vm))))
        .toList();
  }

  private static Answer against(
      @Nullable Action pinned, Answer answer, Optional<String> secondary) {
    if (pinned == null || !(answer instanceof Answer.Planned planned)) {
      return answer;
    }
    String chosen = planned.plan().get(0).to();
    if (Objects.equals(chosen, pinned.to())) {
      return new Answer.Accepted();
    }
    // A pin leaves the secondary open, and no other node.
    return secondary.filter(node -> node.equals(chosen)).isPresent()
        ? new Answer.Refused("it moves the VM to its secondary")
        : answer;
  }

  @Override
  public Optional<String> export(Question question, boolean allowed, String summary) {
    List<Call> calls = calls(question);
    Optional<Call> answering =
        calls.stream().filter(call -> !(call.run(question) instanceof Answer.Refused)).findFirst();
    if (calls.isEmpty() || (answering.isEmpty() && calls.size() > 1)) {
      return Optional.empty();
    }
    Call call = answering.orElse(calls.get(0));
    return Optional.of(
        call.tool()
                .script(
                    summary + "\nSeen on Ganeti " + version + ".",
                    Map.of(INPUT, call.input()),
                    call.arguments())
            + check(question, call, allowed));
  }

  /** In free mode, a script can only tell that a wrong answer has not changed. */
  private String check(Question question, Call call, boolean allowed) {
    AllocatorInput names = new AllocatorInput(question.problem(), headroom);
    List<Action> plan =
        question.mode() == Mode.PINNED
            ? question.problem().plan()
            : !allowed && call.run(question) instanceof Answer.Planned wrong
                ? wrong.plan()
                : List.of();
    Stream<String> patterns =
        call.arguments().equals(HBAL)
            ? plan.stream()
                .map(
                    move ->
                        "[0-9]\\. %s .*=> %s[: ]"
                            .formatted(
                                names.vms.of(move.subject()),
                                names.nodes.of(requireNonNull(move.to()))))
            : Stream.of(
                ToolOutput.CHOSEN
                    + (plan.isEmpty()
                        ? ""
                        : names.nodes.of(requireNonNull(plan.get(0).to())) + "\""));
    return patterns
        .map(pattern -> "grep -Eq '" + pattern + "' output")
        .reduce((one, next) -> one + " && " + next)
        .map(
            test ->
                allowed
                    ? test + " || { echo 'FAILED: it refuses'; exit 1; }\n"
                    : "if " + test + "; then echo 'FAILED: it allows this'; exit 1; fi\n")
        .orElse("");
  }

  @Override
  public void close() {
    hail.close();
    hbal.close();
  }
}
