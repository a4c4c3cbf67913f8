package dev.placecheck.scheduler.process.internal;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Real programs, written as shell scripts. */
final class Programs {
  static final String HELLO = say("{'protocol':1,'dialect':{'constraints':{}}}");
  static final Duration AMPLE = Duration.ofMinutes(1);

  /** Reads a question, and leaves its id in $id. */
  static final String READ = "read -r line && id=${line#*:} && id=${id%%,*}";

  private Programs() {}

  /** Returns a command that prints JSON, written here with single quotes. */
  static String say(String json) {
    return "echo \"" + json.replace("'", "\\\"") + "\"; ";
  }

  static String answering(String members) {
    return "while " + READ + "; do " + say("{'id':$id," + members + "}") + "done";
  }

  static Scheduler open(String script) {
    return open(Map.of("command", script));
  }

  static Scheduler open(Map<String, String> options) {
    return new ProcessAdapter().open(new SchedulerSettings(null, options));
  }

  static Case boot(String vm) {
    return new Case(
        List.of(new Node("N1", NodeState.ONLINE, Map.of())),
        List.of(new Vm(vm, VmState.READY, null, Map.of())),
        List.of(Action.of(ActionKind.BOOT_VM, vm, "N1", 0, 2)),
        List.of());
  }

  static Question question(String vm) {
    return Question.of(Mode.PINNED, boot(vm), AMPLE);
  }
}
