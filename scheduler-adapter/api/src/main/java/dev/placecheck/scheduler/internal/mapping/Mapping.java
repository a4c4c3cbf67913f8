package dev.placecheck.scheduler.internal.mapping;

import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import dev.placecheck.model.internal.json.EditedFile;
import dev.placecheck.model.internal.json.Field;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Rules to add to an adapter's dialect, and where their attributes live in the scheduler's objects.
 *
 * @param rules by name, each with its place in the file
 * @param targets by an attribute's path, such as {@code nodes.tier}
 * @param changes by path, the condition on which a scenario may change an attribute
 * @param eviction the name of the rule on evictions, if it gives one
 */
public record Mapping(
    Map<String, Field> rules,
    Map<String, Target> targets,
    Map<String, Field> changes,
    @Nullable Field eviction) {
  /** The scheduler option that names a user's file. */
  public static final String OPTION = "mapping";

  public static final Mapping NONE = new Mapping(Map.of(), Map.of(), Map.of(), null);
  private static final List<String> OWNERS = List.of("nodes", "vms", "actions", "cluster");
  private static final int FORMAT = 1;

  /** Reads a user's file. */
  public static Mapping read(Path file) {
    return of(EditedFile.read(file, new YAMLFactory(), 1, FORMAT));
  }

  /** Reads the text of an adapter's own file. */
  public static Mapping parse(String name, String text) {
    return of(EditedFile.parse(Path.of(name), text, new YAMLFactory(), FORMAT));
  }

  private static Mapping of(Field file) {
    file.allowing(
        "a mapping",
        List.of("format", "rules", "nodes", "vms", "actions", "cluster", "changes", "eviction"));
    Map<String, Field> rules = new LinkedHashMap<>();
    file.optional("rules")
        .filter(Mapping::isFilled)
        .ifPresent(all -> all.items().forEach(rule -> rules.put(rule.text(), rule)));
    Map<String, Target> targets = new LinkedHashMap<>();
    for (String owner : OWNERS) {
      file.optional(owner)
          .filter(Mapping::isFilled)
          .ifPresent(
              section ->
                  section
                      .members()
                      .forEach(
                          (name, target) -> targets.put(owner + "." + name, Target.read(target))));
    }
    return new Mapping(
        rules,
        targets,
        file.optional("changes").filter(Mapping::isFilled).map(Field::members).orElse(Map.of()),
        file.optional("eviction").filter(Mapping::isFilled).orElse(null));
  }

  /** A key with nothing after it, as when its lines are commented out, counts as left out. */
  private static boolean isFilled(Field section) {
    return !section.isNull() && !(section.isText() && section.text().isEmpty());
  }

  /** Returns both together; the other's target wins where both map an attribute. */
  public Mapping plus(Mapping other) {
    Mapping both =
        new Mapping(
            new LinkedHashMap<>(rules),
            new LinkedHashMap<>(targets),
            new LinkedHashMap<>(changes),
            other.eviction != null ? other.eviction : eviction);
    both.changes.keySet().removeAll(other.targets.keySet());
    both.changes.putAll(other.changes);
    both.rules.putAll(other.rules);
    both.targets.putAll(other.targets);
    return both;
  }

  /** Returns the paths of the attributes that it maps. */
  public Set<String> attributes() {
    return targets.keySet();
  }

  /**
   * Returns the part of a scheduler's object that holds some attributes, as maps, lists and
   * scalars. Attributes that it does not map are left out.
   *
   * @param owner {@code nodes}, {@code vms}, {@code actions} or {@code cluster}
   * @param holdsText whether a number or a truth must be text at a path of keys, which skips lists
   */
  public Map<String, Object> write(
      String owner, Map<String, Object> attributes, Predicate<List<String>> holdsText) {
    Map<String, Object> object = new LinkedHashMap<>();
    attributes.forEach(
        (name, value) -> {
          Target target = targets.get(owner + "." + name);
          if (target != null) {
            target.write(value, object, List.of(), holdsText);
          }
        });
    return object;
  }
}
