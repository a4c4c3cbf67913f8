package dev.placecheck.campaign.internal.job;

import dev.placecheck.campaign.internal.check.Digest;
import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Reach;
import dev.placecheck.fuzzer.internal.Changes;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.isolation.internal.SchedulerChoice;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.Support;
import dev.placecheck.model.internal.json.Field;
import dev.placecheck.model.internal.spelling.Spelling;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Rule;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * The mapping that a user gave an open scheduler. Adapters know no specs, so it is held to them
 * here, for all adapters.
 */
public final class MappingFile {
  /** The fact of a run that changes with what its mapping says. */
  public static final String FACT = "mapping digest";

  private final Scheduler scheduler;
  private final Mapping mapping;

  /** An adapter that names no attributes takes no mapping, whatever its own options are called. */
  public MappingFile(SchedulerChoice choice, Scheduler opened) {
    scheduler = opened;
    String file = choice.options().get(Mapping.OPTION);
    mapping =
        file == null || opened.dialect().attributes().isEmpty()
            ? Mapping.NONE
            : Mapping.read(Path.of(file));
  }

  /** Returns a digest that ignores layout, comments and the order of rules and attributes. */
  Optional<String> digest() {
    Map<String, String> targets = new TreeMap<>();
    mapping
        .targets()
        .forEach((path, target) -> targets.put(path, String.valueOf(target.source().plain())));
    mapping
        .changes()
        .forEach((path, condition) -> targets.put("changes " + path, condition.text()));
    Optional.ofNullable(mapping.eviction()).ifPresent(rule -> targets.put("eviction", rule.text()));
    return mapping.equals(Mapping.NONE)
        ? Optional.empty()
        : Optional.of(
            Digest.of(mapping.rules().keySet().stream().sorted().toList() + " " + targets));
  }

  /**
   * Throws a {@link BadInputException} if the mapping does not fit the specs, or if the scheduler
   * has a rule that reads an attribute which does not reach it.
   */
  public void check(Oracle oracle) {
    checkFile(oracle);
    Reach reach = new Reach(oracle, scheduler.dialect());
    for (Rule rule : reach.rules()) {
      reach
          .missedBy(rule)
          .ifPresent(
              attribute -> {
                throw unmapped(rule, attribute);
              });
    }
  }

  /** Does only the checks of {@link #check} that are about the file's own lines. */
  public void checkFile(Oracle oracle) {
    mapping.rules().forEach((name, place) -> checkRule(place.parsed(oracle::spec), place));
    mapping.changes().forEach((path, condition) -> checkChange(oracle, path, condition));
    Optional.ofNullable(mapping.eviction())
        .ifPresent(rule -> rule.parsed(name -> Changes.checkEviction(oracle, name)));
    TargetLayout layout = new TargetLayout();
    mapping
        .targets()
        .forEach((path, target) -> layout.add(declared(oracle, path, target.source()), target));
  }

  /**
   * Puts some values of a campaign's attributes to the scheduler, and throws if a target takes
   * none.
   */
  void tryValues(Examiner examiner, Subject subject) {
    new MappedValues(mapping).check(examiner, subject);
  }

  private void checkChange(Oracle oracle, String path, Field condition) {
    Set<String> mapped = scheduler.dialect().attributes().orElse(Set.of());
    if (!mapped.contains(path)) {
      throw condition.error(
          Spelling.quote(path)
              + " is not the path of a mapped attribute\n"
              + Spelling.advice(path, mapped));
    }
    if (!condition.text().equalsIgnoreCase(ScenarioSupport.ALWAYS)) {
      condition.parsed(name -> Changes.condition(oracle, path, name));
    }
  }

  private void checkRule(Spec spec, Field place) {
    String name = Spelling.quote(spec.name());
    Support support = scheduler.dialect().constraints().get(spec.name());
    if (support == null) {
      throw place.error("this scheduler cannot be asked about " + name + "\nLeave the rule out.");
    }
    if (Collections.disjoint(support.restrictions(), Oracle.restrictionsOf(spec))) {
      Restriction wanted = support.restrictions().iterator().next();
      throw place.error(
          name
              + " is not a "
              + wanted
              + " rule, which is all that this scheduler checks of it\n"
              + (wanted == Restriction.PLACEMENT
                  ? "Define it as: placement " + spec.name() + "(v : vms, n : nodes) ::= ..."
                  : "Give its spec that restriction."));
    }
    if (support.restrictions().contains(Restriction.PLACEMENT)
        && !spec.parameters().isEmpty()
        && scheduler.implementationClasses(spec.name()).isEmpty()) {
      throw place.error(
          name
              + " has the parameter "
              + Spelling.quote(spec.parameters().get(0).variable().name())
              + ", which a mapping cannot pass to the scheduler\nMake it an attribute, and map that.");
    }
  }

  private static Attribute declared(Oracle oracle, String path, Field place) {
    List<Attribute> all = oracle.specs().attributes();
    String owner = path.substring(0, path.indexOf('.'));
    String name = path.substring(owner.length() + 1);
    return all.stream()
        .filter(attribute -> attribute.path().equals(path))
        .findFirst()
        .orElseThrow(
            () ->
                place.error(
                    "no spec declares the attribute "
                        + Spelling.quote(name)
                        + " of "
                        + owner
                        + "\n"
                        + advice(all, owner, name)));
  }

  private static String advice(List<Attribute> all, String owner, String name) {
    List<String> beside =
        all.stream()
            .filter(each -> each.owner().toString().equals(owner))
            .map(Attribute::name)
            .toList();
    return all.stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .map(other -> "It belongs to " + other.owner() + ": move it there.")
        .or(
            () ->
                Spelling.nearest(name, beside)
                    .map(near -> "Did you mean " + Spelling.quote(near) + "?"))
        .orElse("Add its spec with --specs, or remove it.");
  }

  private BadInputException unmapped(Rule rule, Attribute attribute) {
    String mistake =
        Spelling.quote(rule.name())
            + " reads the attribute "
            + Spelling.quote(attribute.name())
            + " of "
            + attribute.owner()
            + ", which is not mapped\n";
    return mapping.rules().entrySet().stream()
        .filter(named -> named.getKey().equalsIgnoreCase(rule.name()))
        .findFirst()
        .map(
            named ->
                named
                    .getValue()
                    .error(
                        mistake
                            + "Add \""
                            + attribute.name()
                            + ": /POINTER\" under \""
                            + attribute.owner()
                            + ":\"."))
        .orElseGet(
            () ->
                new BadInputException(
                    mistake
                        + "Map it in a file for --option mapping=FILE, or add "
                        + attribute.path()
                        + " to the attributes that your adapter declares."));
  }
}
