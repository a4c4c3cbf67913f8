package dev.placecheck.oracle.internal;

import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Expr;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.IndexSet;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Simulation;
import dev.placecheck.model.internal.Step;
import dev.placecheck.model.internal.Values;
import dev.placecheck.model.internal.spelling.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What all formulas share while one case is judged. Each part is worked out when first needed. */
final class Evaluation {
  static final long BASE_BUDGET = 20_000_000;
  static final long BUDGET_PER_ELEMENT = 20_000;
  private static final long STEPS_PER_INTERNED = 32;
  private static final int MOST_CALLS_REMEMBERED = 1 << 21;

  final Schedule schedule;

  /** Answers for the times of actions, in every view, when they are not the planned ones. */
  Probe.@Nullable Observer observer;

  private final List<Use> uses;
  private final long budget;
  private long spent;

  private @Nullable StateView initialView;
  private @Nullable StateView finalView;
  private @Nullable IndexSet lifts;
  private IndexSet @Nullable [] stepsBySubject;
  private final @Nullable IndexSet[] universes = new IndexSet[3];
  private @Nullable Map<Object, Integer> handles;
  private final List<Object> interned = new ArrayList<>();
  private @Nullable Map<Attribute, @Nullable Long[]> attributes;
  private @Nullable Map<Call, Long> calls;

  /** A definition's compiled body, with its arguments. */
  private record Call(Code.Scalar body, LongList arguments) {}

  Evaluation(Trial trial) {
    schedule = trial.schedule();
    uses = trial.uses();
    long elements =
        (long) schedule.vms().size()
            + schedule.nodes().size()
            + schedule.steps().size()
            + uses.size();
    budget = BASE_BUDGET + BUDGET_PER_ELEMENT * elements;
  }

  /** Counts turns of a loop or calls against the budget, which bounds the cost of a spec. */
  void spend(int steps, Expr where) {
    spent += steps;
    if (spent > budget) {
      throw new SpecException(
          where.span(),
          "this formula is too costly: it took over " + budget + " steps on one case",
          "each nested variable multiplies the work; use fewer, or set operations such as /\\ and card");
    }
  }

  /** Starts counting anew, for another state of the same case. */
  void renewBudget() {
    spent = 0;
  }

  /** Keeps the states, but forgets the handles, which decide the order of a set's members. */
  void startAnew() {
    renewBudget();
    handles = null;
    attributes = null;
    interned.clear();
    lifts = null;
  }

  StateView initialView() {
    if (initialView == null) {
      initialView = viewAt(Simulation.INITIAL);
    }
    return initialView;
  }

  StateView finalView() {
    if (finalView == null) {
      finalView = viewAt(Long.MAX_VALUE);
    }
    return finalView;
  }

  StateView viewAt(long tick) {
    return new StateView(this, Simulation.until(schedule, tick).state(), null);
  }

  IndexSet universe(Type.Scalar element) {
    int slot = element == Type.Scalar.VM ? 0 : element == Type.Scalar.NODE ? 1 : 2;
    IndexSet universe = universes[slot];
    if (universe == null) {
      universe = IndexSet.range(Trial.count(schedule, element));
      universes[slot] = universe;
    }
    return universe;
  }

  static long lift(long node, long resource) {
    return node << 32 | (resource & 0xffffffffL);
  }

  /** Returns the lifted capacities, each packed by {@link #lift}. */
  IndexSet lifts() {
    if (lifts == null) {
      // Set first, so that a lift that itself reads lifted() ends.
      lifts = IndexSet.EMPTY;
      LongStream.Builder found = null;
      for (Use use : uses) {
        for (Code.Scalar lift : use.rule().lifts) {
          found = found == null ? LongStream.builder() : found;
          found.add(lift.eval(use.rule().frame(use, this, initialView())));
        }
      }
      if (found != null) {
        lifts = IndexSet.copyOf(LongList.of(found.build().toArray()));
      }
    }
    return lifts;
  }

  IndexSet stepsOfVm(int vm) {
    return stepsBySubject()[vm];
  }

  IndexSet stepsOfNode(int node) {
    return stepsBySubject()[schedule.vms().size() + node];
  }

  private IndexSet[] stepsBySubject() {
    if (stepsBySubject == null) {
      stepsBySubject = new IndexSet[schedule.vms().size() + schedule.nodes().size()];
      Arrays.fill(stepsBySubject, IndexSet.EMPTY);
      for (int i = 0; i < schedule.steps().size(); i++) {
        Step step = schedule.steps().get(i);
        int subject = step.subject() + (step.kind().onNode() ? schedule.vms().size() : 0);
        stepsBySubject[subject] = stepsBySubject[subject].with(i);
      }
    }
    return stepsBySubject;
  }

  /**
   * Returns a number that stands for a string or a collection, so that it can be a member of a
   * collection.
   */
  long intern(Object value) {
    if (handles == null) {
      handles = new HashMap<>();
    }
    Integer known = handles.putIfAbsent(value, interned.size());
    if (known != null) {
      return known;
    }
    // It is kept until the case is judged, so the budget has to bound this memory too.
    spent += STEPS_PER_INTERNED + (value instanceof Values members ? members.size() : 0);
    interned.add(value);
    return interned.size() - 1L;
  }

  Object interned(long handle) {
    return interned.get((int) handle);
  }

  /**
   * Returns a resource's position, or a negative number of its own if the case does not name it.
   */
  long resource(String name) {
    int position = schedule.resources().indexOf(name);
    return position >= 0 ? position : -1 - intern(name);
  }

  /** Returns an attribute of the VM, node or action at that position. */
  long attribute(Expr.AttributeRead read, long position) {
    Attribute attribute = read.attribute();
    if (position < 0) {
      throw new SpecException(
          read.span(), "the node is none in one of the cases", "test that it is not first");
    }
    attributes = attributes != null ? attributes : new HashMap<>();
    @Nullable Long[] known = attributes.get(attribute);
    if (known == null) {
      known = new Long[Attributes.count(schedule, attribute.owner())];
      attributes.put(attribute, known);
    }
    Long value = known[(int) position];
    if (value == null) {
      Object given =
          Attributes.of(schedule, attribute.owner(), (int) position).get(attribute.name());
      if (given == null && !attribute.domain().mayBeLeftOut()) {
        throw new BadInputException(
            Attributes.place(attribute.owner(), (int) position)
                + ": "
                + Spelling.quote(attribute.name())
                + " is missing, and a rule reads it\nAdd it; it is not optional.");
      }
      value = DataValues.of(read.type(), given, this);
      known[(int) position] = value;
    }
    return value;
  }

  boolean hasRead(Attribute attribute, int position) {
    @Nullable Long[] known = attributes == null ? null : attributes.get(attribute);
    return known != null && position >= 0 && known[position] != null;
  }

  /** Has what definitions give in the initial state remembered from now on. */
  void rememberCalls() {
    calls = new HashMap<>();
  }

  /** Evaluates a definition whose parameters are bound to those arguments. */
  long call(Code.Scalar body, long[] arguments, Frame frame) {
    if (calls == null || frame.view != initialView) {
      return body.eval(frame);
    }
    Call call = new Call(body, LongList.of(arguments));
    Long value = calls.get(call);
    if (value == null) {
      value = body.eval(frame);
      if (calls.size() == MOST_CALLS_REMEMBERED) {
        calls.clear();
      }
      calls.put(call, value);
    }
    return value;
  }
}
