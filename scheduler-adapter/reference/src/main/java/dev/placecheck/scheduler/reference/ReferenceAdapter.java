package dev.placecheck.scheduler.reference;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;
import dev.placecheck.scheduler.reference.internal.Habits;
import dev.placecheck.scheduler.reference.internal.RuleVariants;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * The scheduler {@code reference}. The option {@code placement} adds its placement rules, whose
 * specs are not in the catalogue. The option {@code fault} swaps a rule for a faulty variant from
 * the class path.
 */
public final class ReferenceAdapter implements SchedulerAdapter {
  private static final String FAULT = "fault";
  static final String OBJECTIVE = "objective";
  private static final String PLACEMENT = "placement";

  /** For {@link java.util.ServiceLoader}. */
  public ReferenceAdapter() {}

  @Override
  public String name() {
    return "reference";
  }

  @Override
  public Scheduler open(SchedulerSettings settings) {
    settings.allowOnly(FAULT, OBJECTIVE, PLACEMENT);
    if (settings.version() != null) {
      throw new BadInputException(
          "unknown version '"
              + settings.version()
              + "' of the reference scheduler\nIt has only one: leave out the @.");
    }
    String fault = settings.options().get(FAULT);
    boolean placement = settings.flag(PLACEMENT);
    Map<String, String> facts = new TreeMap<>();
    Optional.ofNullable(settings.options().get(OBJECTIVE))
        .ifPresent(
            name ->
                facts.put(
                    OBJECTIVE,
                    Objectives.NAMES.stream()
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .orElseThrow(
                            () ->
                                new BadInputException(
                                    "unknown objective '"
                                        + name
                                        + "'\nUse "
                                        + String.join(" or ", Objectives.NAMES)
                                        + "."))));
    return fault == null
        ? new ReferenceScheduler(new RuleBook(placement), Habits.CORRECT, facts)
        : faulty(fault, placement, facts);
  }

  private static Scheduler faulty(String name, boolean placement, Map<String, String> facts) {
    Map<String, Supplier<Scheduler>> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (RuleVariants source :
        ServiceLoader.load(RuleVariants.class, ReferenceAdapter.class.getClassLoader())) {
      source
          .all()
          .forEach(
              variant ->
                  known.put(
                      variant.name(),
                      () ->
                          new ReferenceScheduler(
                              new RuleBook(placement, variant), Habits.CORRECT, facts)));
      source
          .lives()
          .forEach(
              (fault, habits) ->
                  known.put(
                      fault, () -> new ReferenceScheduler(new RuleBook(placement), habits, facts)));
      source
          .searches()
          .forEach(
              (fault, wrapper) ->
                  known.put(
                      fault,
                      () ->
                          wrapper.apply(
                              new ReferenceScheduler(
                                  new RuleBook(placement), Habits.CORRECT, facts))));
    }
    Supplier<Scheduler> variant = known.get(name);
    if (variant == null) {
      String advice =
          known.isEmpty()
              ? "Put placecheck-adapter-faulty on the class path."
              : "The faults are: " + String.join(", ", known.keySet()) + ".";
      throw new BadInputException("unknown fault '" + name + "'\n" + advice);
    }
    known.keySet().stream()
        .filter(name::equalsIgnoreCase)
        .forEach(spelt -> facts.put(FAULT, spelt));
    return variant.get();
  }
}
