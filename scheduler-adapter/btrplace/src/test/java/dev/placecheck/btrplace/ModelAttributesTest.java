package dev.placecheck.btrplace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.btrplace.model.Instance;
import org.btrplace.model.VM;
import org.btrplace.model.constraint.AllowAllConstraintChecker;
import org.btrplace.model.constraint.SatConstraintChecker;
import org.btrplace.model.constraint.SimpleConstraint;
import org.btrplace.scheduler.choco.Parameters;
import org.btrplace.scheduler.choco.ReconfigurationProblem;
import org.btrplace.scheduler.choco.constraint.ChocoConstraint;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

public class ModelAttributesTest {
  /** Holds if a VM has those attributes in the model, each with the Java type of its value. */
  public static final class Has extends SimpleConstraint {
    final VM vm;
    final Map<?, ?> wanted;

    public Has(VM vm, Map<?, ?> wanted) {
      super(false);
      this.vm = vm;
      this.wanted = wanted;
    }

    @Override
    public SatConstraintChecker<Has> getChecker() {
      return new AllowAllConstraintChecker<>(this);
    }
  }

  public static final class CHas implements ChocoConstraint {
    private final Has has;

    public CHas(Has has) {
      this.has = has;
    }

    @Override
    public boolean inject(Parameters parameters, ReconfigurationProblem problem) {
      return has.wanted.entrySet().stream()
          .allMatch(
              entry ->
                  (entry.getValue() instanceof Long number
                          ? (Object) number.intValue()
                          : entry.getValue())
                      .equals(
                          problem
                              .getSourceModel()
                              .getAttributes()
                              .get(has.vm, (String) entry.getKey())));
    }

    @Override
    public Set<VM> getMisPlacedVMs(Instance instance) {
      return Set.of();
    }
  }

  private static Scheduler open(String text) throws IOException {
    Path file =
        Files.writeString(
            Files.createTempFile(Path.of("target"), "m", ".yaml"), "format: 1\n" + text);
    ConstraintMapping has =
        ConstraintMapping.of(
                "has",
                Support.of(Restriction.DISCRETE),
                Has.class,
                args -> new Has(args.vm(0), args.value(1, Map.class)))
            .implementedBy(CHas.class);
    return Cases.open(new BtrPlaceAdapter().with(has), Map.of("mapping", file.toString()));
  }

  private static Case problem(Map<String, Object> attributes, Map<String, Object> wanted) {
    return Cases.of(
        List.of(new Node("N", NodeState.ONLINE, Map.of())),
        List.of(new Vm("V", VmState.READY, null, Map.of(), attributes)),
        List.of(Cases.boot("V", "N", 0, 2)),
        Cases.discrete("has", "V", wanted));
  }

  @Test
  public void attributesReachTheModelAndTheExportedTest() throws Exception {
    Scheduler scheduler = open("rules: [has]\nvms: {rank: /attributes/r, disks: /attributes/d}");
    Map<String, Object> attributes =
        Map.of("rank", 7L, "disks", List.of(Map.of("fast", true, "name", "a\"b")));
    Case met = problem(attributes, Map.of("r", 7L, "d.0.fast", true, "d.0.name", "a\"b"));
    Case unmet = problem(attributes, Map.of("r", 8L));

    assertThat(scheduler.dialect().attributes().orElseThrow()).contains("vms.rank", "vms.disks");
    assertThat(Cases.isOwnPlan(Cases.ask(scheduler, Mode.PINNED, met), met)).isTrue();
    assertThat(Cases.ask(scheduler, Mode.PINNED, unmet)).isInstanceOf(Answer.Refused.class);
    assertThat(Cases.ask(scheduler, Mode.PINNED, problem(Map.of("rank", 1L << 31), Map.of())))
        .isInstanceOf(Answer.Unsupported.class);
    assertThat(
            ExportedTests.run(
                List.of(
                    scheduler.export(Cases.question(Mode.PINNED, met), true, "met").orElseThrow(),
                    scheduler
                        .export(Cases.question(Mode.PINNED, unmet), true, "unmet")
                        .orElseThrow())))
        .map(thrown -> thrown.isPresent())
        .containsExactly(false, true);
  }

  @DataProvider
  Object[][] mistakes() {
    return new Object[][] {
      {"rules: [other]", ":2:9: BtrPlace has no constraint for the rule \"other\""},
      {"vms:\n  x: /labels/x", ":3:3: BtrPlace has no such target"},
      {"vms:\n  x: /attributes/boot", ":3:3: the key \"boot\" holds the length of an action"},
      {"cluster:\n  x: /attributes/x", ":3:3: BtrPlace has attributes only for VMs and nodes"},
    };
  }

  @Test(dataProvider = "mistakes")
  public void whatBtrPlaceWouldNotHeedIsRefused(String text, String message) {
    assertThatThrownBy(() -> open(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
