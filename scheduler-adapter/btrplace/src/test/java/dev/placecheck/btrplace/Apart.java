package dev.placecheck.btrplace;

import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.btrplace.model.Instance;
import org.btrplace.model.VM;
import org.btrplace.model.constraint.AllowAllConstraintChecker;
import org.btrplace.model.constraint.SatConstraintChecker;
import org.btrplace.model.constraint.SimpleConstraint;
import org.btrplace.scheduler.choco.Parameters;
import org.btrplace.scheduler.choco.ReconfigurationProblem;
import org.btrplace.scheduler.choco.constraint.ChocoConstraint;
import org.chocosolver.solver.variables.IntVar;

/** A user's constraint: two VMs end on different nodes. */
public final class Apart extends SimpleConstraint {
  static final ConstraintMapping MAPPING =
      ConstraintMapping.of(
          "apart",
          Support.of(Restriction.DISCRETE),
          Apart.class,
          args -> new Apart(args.vm(0), args.vm(1)));

  private final List<VM> pair;

  public Apart(VM first, VM second) {
    super(false);
    pair = List.of(first, second);
  }

  @Override
  public Collection<VM> getInvolvedVMs() {
    return pair;
  }

  @Override
  public SatConstraintChecker<Apart> getChecker() {
    return new AllowAllConstraintChecker<>(this);
  }

  public static class Correct implements ChocoConstraint {
    private final Apart apart;

    public Correct(Apart apart) {
      this.apart = apart;
    }

    String operator() {
      return "!=";
    }

    @Override
    public boolean inject(Parameters parameters, ReconfigurationProblem problem) {
      if (problem.getFutureRunningVMs().containsAll(apart.pair)) {
        IntVar first = problem.getVMAction(apart.pair.get(0)).getDSlice().getHoster();
        IntVar second = problem.getVMAction(apart.pair.get(1)).getDSlice().getHoster();
        problem.getModel().arithm(first, operator(), second).post();
      }
      return true;
    }

    @Override
    public Set<VM> getMisPlacedVMs(Instance instance) {
      return Set.copyOf(apart.pair);
    }
  }

  public static final class Faulty extends Correct {
    public Faulty(Apart apart) {
      super(apart);
    }

    @Override
    String operator() {
      return "<=";
    }
  }

  public static final class Service implements ConstraintMappings {
    @Override
    public List<ConstraintMapping> mappings() {
      return List.of(MAPPING.implementedBy(Correct.class));
    }
  }
}
