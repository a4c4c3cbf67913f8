package dev.placecheck.manifest.internal;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Mode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What specs and a scheduler promise. The names of these records' components are the stored format.
 *
 * @param scheduler null in a manifest of the specs alone
 * @param specs by name, in any letter case
 * @param attributes by path, such as {@code nodes.tier}
 */
public record Manifest(
    int format,
    @JsonProperty(required = true) @JsonSetter(nulls = Nulls.SET) @Nullable Offer scheduler,
    Map<String, Entry> specs,
    @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        Map<String, Declared> attributes) {
  /** The second adds attributes and placement rules. */
  static final int FORMAT = 2;

  public Manifest {
    specs = byName(specs);
    attributes = new TreeMap<>(attributes);
  }

  /**
   * One attribute.
   *
   * @param type as the language spells it, with the names of types written out
   * @param hash of the values that its type and its {@code requires} allow
   */
  public record Declared(String type, String hash) {}

  /**
   * One spec.
   *
   * @param parameters as the language spells them, such as {@code vs <: vms}
   */
  public record Entry(List<String> parameters, Map<Restriction, Form> restrictions) {
    public Entry {
      restrictions = new TreeMap<>(restrictions);
    }

    /**
     * Returns the parameters without their names, and without the strings that are only to draw.
     */
    List<String> types() {
      return parameters.stream()
          .map(parameter -> parameter.substring(parameter.indexOf(' ') + 1))
          .map(
              type ->
                  type.replaceAll("string\\((?:\"(?:[^\"\\\\]++|\\\\.)*+\"(?:, )?)++\\)", "string"))
          .toList();
    }
  }

  /** A spec's meaning in one restriction. */
  public record Form(int version, String hash) {}

  /**
   * A scheduler's dialect. A null limit is no limit, since many tools round the largest long.
   *
   * @param version empty if the scheduler states none
   * @param resources empty if any name will do
   * @param attributes those that reach it; null if it names none, and so gets all
   * @param scenarios the rules, events and changes that its scenarios may have
   */
  public record Offer(
      String name,
      String version,
      List<Mode> modes,
      List<ActionKind> actions,
      List<ActionKind> actionsAtZero,
      List<VmState> vmStates,
      List<String> resources,
      long minActions,
      @JsonProperty(required = true) @JsonSetter(nulls = Nulls.SET) @Nullable Long maxActions,
      @JsonProperty(required = true) @JsonSetter(nulls = Nulls.SET) @Nullable Long maxTick,
      @JsonProperty(required = true) @JsonSetter(nulls = Nulls.SET) @Nullable Long maxQuantity,
      Map<String, Terms> constraints,
      @JsonSetter(nulls = Nulls.SET) @JsonInclude(JsonInclude.Include.NON_NULL)
          @Nullable List<String> attributes,
      @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
          Map<String, String> lacking,
      @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
          Map<String, List<String>> scenarios) {
    public Offer {
      constraints = byName(constraints);
    }
  }

  /** How far a scheduler supports one constraint; see {@link Support}. */
  public record Terms(
      List<Restriction> restrictions,
      boolean assumedInitially,
      boolean allocating,
      @JsonProperty(required = true) @JsonSetter(nulls = Nulls.SET) @Nullable Limit limitedTo) {}

  /** The formula that a scheduler's support is limited to. */
  public record Limit(String formula, String hash) {}

  private static <T> Map<String, T> byName(Map<String, T> entries) {
    Map<String, T> sorted = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    entries.forEach(
        (name, entry) -> {
          if (sorted.put(name, entry) != null) {
            throw new IllegalArgumentException(name + " is there twice, in different letter cases");
          }
        });
    return sorted;
  }
}
