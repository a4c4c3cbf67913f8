package dev.placecheck.btrplace;

import static dev.placecheck.btrplace.Cases.BTRPLACE;
import static dev.placecheck.btrplace.Cases.ask;
import static dev.placecheck.btrplace.Cases.discrete;
import static dev.placecheck.btrplace.Cases.open;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.btrplace.internal.TimePin;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.btrplace.model.VM;
import org.btrplace.model.constraint.Gather;
import org.btrplace.model.constraint.Root;
import org.testng.annotations.Test;

public class OwnConstraintTest {
  private static final Support DISCRETE = Support.of(Restriction.DISCRETE);
  private static final Case SHARING = Examples.together(discrete("apart", "A", "B"));

  private static Scheduler with(ConstraintMapping mapping) {
    return open(new BtrPlaceAdapter().with(mapping), Map.of());
  }

  @Test
  public void aServiceAddsAConstraint() {
    assertThat(BTRPLACE.dialect().constraints().get("apart").restrictions())
        .containsExactly(Restriction.DISCRETE);
    assertThat(ask(Mode.PINNED, SHARING)).isInstanceOf(Answer.Refused.class);
    assertThat(ask(Mode.PINNED, Examples.together(discrete("apart", "A", "C"))))
        .isEqualTo(new Answer.Planned(List.of()));
    assertThat(BTRPLACE.implementationClasses("apart"))
        .containsExactly(Apart.Correct.class.getName());
  }

  @Test
  public void aMappingInCodeWinsOverAService() {
    Scheduler faulty = with(Apart.MAPPING.implementedBy(Apart.Faulty.class));
    assertThat(ask(faulty, Mode.PINNED, SHARING)).isEqualTo(new Answer.Planned(List.of()));
    assertThat(ask(Mode.PINNED, SHARING)).isInstanceOf(Answer.Refused.class);
  }

  @Test
  public void aBuiltInMappingCanBeReplaced() {
    Scheduler swapped =
        with(
            ConstraintMapping.of(
                "SPREAD", DISCRETE, Gather.class, args -> new Gather(args.vms(0))));
    assertThat(ask(swapped, Mode.PINNED, Examples.together(discrete("spread", List.of("A", "B")))))
        .isInstanceOf(Answer.Planned.class);
    assertThat(swapped.dialect().constraints().get("spread").restrictions())
        .containsExactly(Restriction.DISCRETE);
    assertThat(swapped.implementationClasses("spread"))
        .singleElement()
        .asString()
        .endsWith(".CGather");
  }

  @Test
  public void aMappingThatMisreadsItsSpecIsNoCrash() {
    List<Function<Arguments, Root>> mistakes =
        List.of(
            args -> new Root(args.vm(2)),
            args -> new Root(args.vmList(0).get(0)),
            args -> new Root(new VM(args.node(0).id())));
    for (var mistake : mistakes) {
      Scheduler mistaken = with(ConstraintMapping.of("apart", DISCRETE, Root.class, mistake));
      assertThat(ask(mistaken, Mode.PINNED, SHARING)).isInstanceOf(Answer.Unsupported.class);
    }
  }

  @Test
  public void anUnusableImplementationIsRefusedAtOnce() {
    assertThatThrownBy(() -> with(Apart.MAPPING.implementedBy(TimePin.Injector.class)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("of type Apart");
    assertThatThrownBy(
            () ->
                with(
                    ConstraintMapping.of(
                        "pin", DISCRETE, TimePin.class, args -> new TimePin(args.vm(0), 0, 1))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("implementedBy");
  }
}
