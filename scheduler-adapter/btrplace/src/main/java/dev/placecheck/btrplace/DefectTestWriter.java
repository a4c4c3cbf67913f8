package dev.placecheck.btrplace;

import dev.placecheck.btrplace.internal.TimePin;
import dev.placecheck.model.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.btrplace.model.Element;
import org.btrplace.model.Instance;
import org.btrplace.model.constraint.AllowAllConstraintChecker;
import org.btrplace.model.constraint.SatConstraintChecker;
import org.btrplace.model.constraint.SimpleConstraint;
import org.btrplace.model.view.network.Network;
import org.btrplace.plan.DefaultReconfigurationPlan;
import org.btrplace.plan.ReconfigurationPlan;
import org.btrplace.scheduler.choco.DefaultChocoScheduler;
import org.btrplace.scheduler.choco.Parameters;
import org.btrplace.scheduler.choco.ReconfigurationProblem;
import org.btrplace.scheduler.choco.constraint.ChocoConstraint;
import org.btrplace.scheduler.choco.transition.Transition;
import org.chocosolver.solver.Cause;
import org.chocosolver.solver.exception.ContradictionException;
import org.jspecify.annotations.Nullable;

/** Writes a TestNG test, in Java 8, that needs only BtrPlace and fails while it has a defect. */
final class DefectTestWriter {
  /** Keeps the test method under the 64 KB of bytecode that Java allows. */
  private static final int MAX_STATEMENT_CHARS = 40_000;

  private static final String CLASS =
      """
      %s
      /** Fails until the defect that SUMMARY describes is fixed. */
      public class BtrPlaceDefectTest {
        private static final String SUMMARY =
            %s;

        static {
          // Java assertions change BtrPlace's answers. This is how they were set.
          ClassLoader loader = BtrPlaceDefectTest.class.getClassLoader();
          loader.setPackageAssertionStatus("org.btrplace", %s);
          loader.setPackageAssertionStatus("org.chocosolver", %s);
        }

        @Test
        public void testDefect() {
      %s  }
      %s}
      """;

  private static final String SET_OF =
      """

        @SafeVarargs
        private static <T> Set<T> setOf(T... members) {
          return new HashSet<>(Arrays.asList(members));
        }
      """;

  private static final String CONSISTS_OF =
      """

        private static boolean consistsOf(ReconfigurationPlan plan, List<Action> actions) {
          List<Action> found = new ArrayList<>(plan.getActions());
          return found.size() == actions.size() && found.containsAll(actions);
        }
      """;

  private static final String DURING =
      """

        /** Fixes when the action of a VM or a node starts and ends. */
        public static class During extends SimpleConstraint {
          final Element element;
          final int start;
          final int end;

          During(Element element, int start, int end) {
            super(true);
            this.element = element;
            this.start = start;
            this.end = end;
          }

          @Override
          public SatConstraintChecker<During> getChecker() {
            return new AllowAllConstraintChecker<>(this);
          }
        }

        public static class CDuring implements ChocoConstraint {
          private final During during;

          public CDuring(During during) {
            this.during = during;
          }

          @Override
          public boolean inject(Parameters ps, ReconfigurationProblem rp) {
            %sElement e = during.element;
            Transition t = e instanceof VM ? rp.getVMAction((VM) e) : rp.getNodeAction((Node) e);
            try {
              t.getStart().instantiateTo(during.start, Cause.Null);
              t.getEnd().instantiateTo(during.end, Cause.Null);
              return true;
            } catch (ContradictionException impossible) {
              return false;
            }
          }

          @Override
          public Set<VM> getMisPlacedVMs(Instance instance) {
            return Collections.emptySet();
          }
        }
      """;

  private static final String SKIP_FIRST_PASS =
      """
      if (Network.get(rp.getSourceModel()) == null) {
              return true; // BtrPlace's first pass, without the view, only chooses destinations.
            }
           \s""";

  private final Translation instance;
  private final JavaSource out = new JavaSource();
  private final InstanceSource objects;
  private final List<String> members = new ArrayList<>();

  DefectTestWriter(Translation instance) {
    this.instance = instance;
    objects = new InstanceSource(instance, out);
    objects.writeModel();
    objects.writeConstraints();
  }

  /** Expects the checkers to give that verdict on the case's plan. */
  void check(boolean allowed) {
    objects.writeActions("actions", new PlanWriter(instance.cluster()).actions());
    out.use(ReconfigurationPlan.class, DefaultReconfigurationPlan.class);
    out.line("ReconfigurationPlan plan = new DefaultReconfigurationPlan(model);");
    out.line("actions.forEach(plan::add);");
    out.line(
        "boolean accepted = plan.isApplyable() && constraints.stream().allMatch(c -> c.isSatisfied(plan));");
    out.line("Assert.assert" + (allowed ? "True" : "False") + "(accepted, SUMMARY);");
  }

  /** Declares {@code plan}, which one of the expect methods then looks at. */
  void solve(
      Parameters parameters,
      @Nullable Partitioning partitioning,
      Map<Class<?>, Class<?>> ownImplementations) {
    out.paragraph();
    out.use(DefaultChocoScheduler.class, ReconfigurationPlan.class);
    out.line("DefaultChocoScheduler scheduler = new DefaultChocoScheduler();");
    out.line("scheduler.setTimeLimit(" + instance.seconds() + ");");
    if (parameters.doRepair()) {
      out.line("scheduler.doRepair(true);");
    }
    if (partitioning != null) {
      out.line(
          "scheduler.setInstanceSolver(new "
              + out.type(partitioning.runner().getClass())
              + "("
              + partitioning.size()
              + "));");
    }
    if (parameters.doOptimize()) {
      out.line("scheduler.doOptimize(true);");
    }
    ownImplementations.forEach(
        (constraint, choco) -> {
          if (uses(constraint)) {
            map(out.type(constraint), out.type(choco));
          }
        });
    if (uses(TimePin.class)) {
      map("During", "CDuring");
      declareDuring();
    }
    out.line("ReconfigurationPlan plan = scheduler.solve(model, constraints);");
  }

  void expectSomePlan() {
    out.line("Assert.assertNotNull(plan, SUMMARY);");
  }

  void expectNoPlan() {
    out.line("Assert.assertNull(plan, SUMMARY);");
  }

  void expectPinnedPlan() {
    expectSomePlan();
    objects.writeActions("pinned", new PlanWriter(instance.cluster()).actions());
    out.line("Assert.assertTrue(consistsOf(plan, pinned), SUMMARY + \"\\n\" + plan);");
    members.add(CONSISTS_OF);
  }

  /** BtrPlace's checkers may share the defect, so the test names the wrong plan instead. */
  void expectAnythingBut(ReconfigurationPlan wrong) {
    objects.writeActions("wrong", new PlanReader(instance.cluster(), wrong).originals());
    out.line("Assert.assertFalse(plan != null && consistsOf(plan, wrong), SUMMARY);");
    members.add(CONSISTS_OF);
  }

  void expectApplicablePlanIfAny() {
    out.line("Assert.assertTrue(plan == null || plan.isApplyable(), SUMMARY);");
  }

  String finish(Build build, String summary) {
    String statements = out.statements();
    if (statements.length() > MAX_STATEMENT_CHARS) {
      throw new BadInputException(
          "a case with "
              + instance.cluster().source().vms().size()
              + " VMs and "
              + instance.cluster().source().nodes().size()
              + " nodes is too large for one test method\nShrink it, then export the result.");
    }
    return CLASS.formatted(
        out.imports() + "import org.testng.Assert;\nimport org.testng.annotations.Test;\n",
        Arrays.stream(summary.split("(?<=\n)", -1))
            .map(JavaSource::quote)
            .collect(Collectors.joining("\n          + ")),
        build.btrPlaceAsserts(),
        build.chocoAsserts(),
        statements,
        (out.hasSets() ? SET_OF : "") + String.join("", members));
  }

  private boolean uses(Class<?> constraint) {
    return instance.constraints().stream().anyMatch(constraint::isInstance);
  }

  private void map(String constraint, String choco) {
    out.line("scheduler.getMapper().mapConstraint(" + constraint + ".class, " + choco + ".class);");
  }

  private void declareDuring() {
    out.use(Collections.class, Set.class, Element.class, Instance.class, SimpleConstraint.class);
    out.use(SatConstraintChecker.class, AllowAllConstraintChecker.class, ChocoConstraint.class);
    out.use(Parameters.class, ReconfigurationProblem.class, Transition.class);
    out.use(Cause.class, ContradictionException.class);
    if (instance.hasNetwork()) {
      out.use(Network.class);
    }
    members.add(DURING.formatted(instance.hasNetwork() ? SKIP_FIRST_PASS : ""));
  }
}
