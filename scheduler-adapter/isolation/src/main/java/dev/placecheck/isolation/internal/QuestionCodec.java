package dev.placecheck.isolation.internal;

import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Event;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * The binary form of a question, spelt out since reflection is too slow for most of the traffic.
 */
final class QuestionCodec {
  private static final Mode[] MODES = Mode.values();
  private static final NodeState[] NODE_STATES = NodeState.values();
  private static final VmState[] VM_STATES = VmState.values();
  private static final ActionKind[] KINDS = ActionKind.values();
  private static final Restriction[] RESTRICTIONS = Restriction.values();

  private QuestionCodec() {}

  static void write(WireOut out, Question question) {
    out.constant(question.mode());
    out.number(question.timeLimit().toSeconds());
    out.number(question.timeLimit().toNanosPart());
    Case problem = question.problem();
    out.list(problem.nodes(), QuestionCodec::writeNode);
    out.list(problem.vms(), QuestionCodec::writeVm);
    out.list(problem.plan(), QuestionCodec::writeAction);
    out.list(problem.constraints(), QuestionCodec::writeConstraint);
    out.map(problem.attributes(), WireValues::write);
    out.list(problem.events(), WireValues::write);
    out.flag(question.isPatient() && question.mode() == Mode.SCENARIO);
    if (question.mode() == Mode.FREE) {
      WireValues.write(out, question.goal());
    }
  }

  static Question read(WireIn in) {
    Mode mode = in.constant(MODES);
    Duration timeLimit = Duration.ofSeconds(in.number(), in.number());
    Case problem =
        new Case(
            in.list(QuestionCodec::readNode),
            in.list(QuestionCodec::readVm),
            in.list(QuestionCodec::readAction),
            in.list(QuestionCodec::readConstraint),
            attributes(in),
            in.list(wire -> (Event) WireValues.read(wire)));
    if (in.flag()) {
      return Question.of(mode, problem, timeLimit).patiently();
    }
    return mode == Mode.FREE
        ? Question.free(problem, (Goal) WireValues.read(in), timeLimit)
        : Question.of(mode, problem, timeLimit);
  }

  /** The usual answers are short: null for the question's own plan, a reason for a refusal. */
  static void writeAnswer(WireOut out, Question question, Answer answer) {
    if (answer instanceof Answer.Planned planned
        && planned.plan().equals(question.problem().plan())) {
      WireValues.write(out, null);
    } else {
      WireValues.write(out, answer instanceof Answer.Refused refused ? refused.reason() : answer);
    }
  }

  static Answer readAnswer(WireIn in, Question question) {
    Object sent = WireValues.readOrNull(in);
    if (sent == null) {
      return new Answer.Planned(question.problem().plan());
    }
    return sent instanceof String reason ? new Answer.Refused(reason) : (Answer) sent;
  }

  private static void writeNode(WireOut out, Node node) {
    out.string(node.id());
    out.constant(node.state());
    out.map(node.capacity(), WireOut::number);
    out.map(node.attributes(), WireValues::write);
  }

  private static Node readNode(WireIn in) {
    return new Node(in.string(), in.constant(NODE_STATES), in.amounts(), attributes(in));
  }

  private static void writeVm(WireOut out, Vm vm) {
    out.string(vm.id());
    out.constant(vm.state());
    out.string(vm.host());
    out.map(vm.demand(), WireOut::number);
    out.map(vm.attributes(), WireValues::write);
  }

  private static Vm readVm(WireIn in) {
    return new Vm(
        in.string(), in.constant(VM_STATES), in.stringOrNull(), in.amounts(), attributes(in));
  }

  static void writeAction(WireOut out, Action action) {
    out.constant(action.kind());
    out.string(action.subject());
    out.string(action.to());
    out.string(action.resource());
    out.number(action.amount());
    out.number(action.start());
    out.number(action.end());
    List<Integer> after = action.after();
    out.flag(after != null);
    if (after != null) {
      out.list(after, (wire, position) -> wire.number(position));
    }
    out.map(action.attributes(), WireValues::write);
  }

  static Action readAction(WireIn in) {
    return new Action(
        in.constant(KINDS),
        in.string(),
        in.stringOrNull(),
        in.stringOrNull(),
        in.number(),
        in.number(),
        in.number(),
        in.flag() ? in.list(WireIn::integer) : null,
        attributes(in));
  }

  private static void writeConstraint(WireOut out, Constraint constraint) {
    out.string(constraint.name());
    out.constant(constraint.restriction());
    out.list(constraint.args(), WireValues::write);
  }

  private static Constraint readConstraint(WireIn in) {
    return new Constraint(in.string(), in.constant(RESTRICTIONS), in.list(WireValues::read));
  }

  private static Map<String, Object> attributes(WireIn in) {
    return in.map(WireValues::read);
  }
}
