package dev.placecheck.campaign.internal.finding;

import dev.placecheck.campaign.internal.check.ScenarioShape;
import dev.placecheck.fuzzer.internal.edit.ValueEditor;
import dev.placecheck.fuzzer.internal.edit.VmEditor;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.model.internal.Schedule;
import dev.placecheck.model.internal.Step;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * What the attributes of a case are like, in broad strokes: which the arriving VMs have, which of
 * those hold several items, and the choices, such as operators, that are not their type's first.
 * Anything finer would give one defect other ids for each seed.
 */
final class AttributeShape {

  private AttributeShape() {}

  /** Returns a text to add to a signature; it is empty for a case without attributes. */
  static String ofMinimal(Oracle oracle, Trial trial) {
    Set<String> choices = choices(oracle, trial, any -> true);
    return of(trial.schedule()) + (choices.isEmpty() ? "" : choices);
  }

  /** Likewise for a key. A VM with just one unusual choice may well fail for that choice. */
  static String ofUnshrunk(Oracle oracle, Trial trial) {
    Set<String> choices =
        choices(
            oracle,
            trial,
            root ->
                root.attribute() != null
                    && root.attribute().owner() == Attribute.Owner.VMS
                    && new VmEditor(trial, root.position()).destination() != Schedule.NONE);
    return choices.size() == 1 ? choices.toString() : of(trial.schedule());
  }

  private static Set<String> choices(
      Oracle oracle, Trial trial, Predicate<ValueEditor.Root> roots) {
    Set<String> choices = new TreeSet<>();
    for (ValueEditor place : ValueEditor.all(trial, oracle.attributes().readIn(trial), roots)) {
      if (place.value() instanceof String text
          && place.domain() instanceof Domain.Strings strings
          && strings.closed()
          && strings.choices().indexOf(text) > 0) {
        choices.add(place.name() + "=" + text);
      }
    }
    return choices;
  }

  private static String of(Schedule schedule) {
    Set<String> shape = new TreeSet<>();
    for (Step step : schedule.steps()) {
      if (step.kind().hasDestination()) {
        ScenarioShape.of(schedule.vms().get(step.subject()).attributes()).forEach(shape::add);
      }
    }
    return shape.isEmpty() ? "" : shape.toString();
  }
}
