package dev.placecheck.btrplace.internal;

import java.util.List;
import java.util.Set;
import org.btrplace.model.Element;
import org.btrplace.model.Instance;
import org.btrplace.model.Node;
import org.btrplace.model.VM;
import org.btrplace.model.constraint.AllowAllConstraintChecker;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.model.constraint.SatConstraintChecker;
import org.btrplace.model.view.network.Network;
import org.btrplace.scheduler.choco.Parameters;
import org.btrplace.scheduler.choco.ReconfigurationProblem;
import org.btrplace.scheduler.choco.constraint.ChocoConstraint;
import org.btrplace.scheduler.choco.transition.Transition;
import org.chocosolver.solver.Cause;
import org.chocosolver.solver.exception.ContradictionException;

/** Fixes when the action of a VM or a node starts and ends, before the first propagation. */
public final class TimePin implements SatConstraint {
  private final Element element;
  private final int start;
  private final int end;
  private final boolean needsNetwork;

  public TimePin(Element element, int start, int end) {
    this(element, start, end, false);
  }

  private TimePin(Element element, int start, int end, boolean needsNetwork) {
    this.needsNetwork = needsNetwork;
    this.element = element;
    this.start = start;
    this.end = end;
  }

  /**
   * BtrPlace solves a model that has a network view twice: first without the view, for destinations
   * alone. Returns a pin that leaves out that pass, whose times mean nothing.
   */
  public TimePin afterPlacement() {
    return new TimePin(element, start, end, true);
  }

  /** Returns what the constructor took. */
  public List<Object> arguments() {
    return List.of(element, start, end);
  }

  public Element element() {
    return element;
  }

  public int start() {
    return start;
  }

  void fixIn(ReconfigurationProblem problem) throws ContradictionException {
    if (needsNetwork && Network.get(problem.getSourceModel()) == null) {
      return;
    }
    Transition transition =
        element instanceof VM vm ? problem.getVMAction(vm) : problem.getNodeAction((Node) element);
    transition.getStart().instantiateTo(start, Cause.Null);
    transition.getEnd().instantiateTo(end, Cause.Null);
  }

  @Override
  public boolean isContinuous() {
    return true;
  }

  @Override
  public boolean setContinuous(boolean continuous) {
    return continuous;
  }

  @Override
  public SatConstraintChecker<TimePin> getChecker() {
    return new AllowAllConstraintChecker<>(this);
  }

  /** The Choco side, which BtrPlace makes by reflection. */
  public static final class Injector implements ChocoConstraint {
    private final TimePin pin;

    public Injector(TimePin pin) {
      this.pin = pin;
    }

    @Override
    public boolean inject(Parameters parameters, ReconfigurationProblem problem) {
      try {
        pin.fixIn(problem);
        return true;
      } catch (ContradictionException impossible) {
        return false;
      }
    }

    @Override
    public Set<VM> getMisPlacedVMs(Instance instance) {
      return Set.of();
    }
  }
}
