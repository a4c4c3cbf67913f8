package dev.placecheck.scheduler.kubernetes.internal;

import dev.placecheck.model.Dialect;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.Support;
import dev.placecheck.model.internal.json.Field;
import dev.placecheck.scheduler.internal.mapping.Mapping;
import dev.placecheck.scheduler.internal.mapping.Target;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What one version of Kubernetes can be asked through a mapping. */
final class KubernetesDialect {
  private static final String AFFINITY =
      "spec/affinity/podAffinity/requiredDuringSchedulingIgnoredDuringExecution/";
  private static final String ANTI_AFFINITY = AFFINITY.replace("podAffinity", "podAntiAffinity");
  private static final String SPREAD = "spec/topologySpreadConstraints/";

  /** Fields of a pod, each with the first minor version that has it on by default. */
  private static final Map<String, Integer> SINCE =
      Map.ofEntries(
          Map.entry(SPREAD + "nodeAffinityPolicy", 26),
          Map.entry(SPREAD + "nodeTaintsPolicy", 26),
          Map.entry(SPREAD + "matchLabelKeys", 27),
          Map.entry(SPREAD + "minDomains", 28),
          Map.entry("spec/initContainers/restartPolicy", 29),
          Map.entry(AFFINITY + "matchLabelKeys", 31),
          Map.entry(AFFINITY + "mismatchLabelKeys", 31),
          Map.entry(ANTI_AFFINITY + "matchLabelKeys", 31),
          Map.entry(ANTI_AFFINITY + "mismatchLabelKeys", 31));

  private static final int FIRST_TO_RESIZE_PODS = 33;

  private KubernetesDialect() {}

  static Dialect of(Mapping mapping, int minorVersion) {
    Dialect.Builder dialect = PodRules.dialect().attributes(mapping.attributes());
    Map<String, Support> builtIn = dialect.build().constraints();
    for (String rule : mapping.rules().keySet()) {
      if (!builtIn.containsKey(rule)) {
        dialect.constraint(rule, Support.of(Restriction.PLACEMENT));
      }
    }
    SINCE.forEach(
        (field, since) ->
            mapping
                .targets()
                .forEach(
                    (attribute, target) -> {
                      if (minorVersion < since && attribute.startsWith("vms.")) {
                        pathTo(List.of(field.split("/", -1)), attribute, target)
                            .ifPresent(
                                path -> dialect.lacking(path, "Kubernetes has it from 1." + since));
                      }
                    }));
    return dialect.scenarios(scenarios(mapping, builtIn.keySet(), minorVersion)).build();
  }

  private static ScenarioSupport scenarios(Mapping mapping, Set<String> builtIn, int minorVersion) {
    Map<String, String> changes =
        new HashMap<>(Map.of(ScenarioSupport.CAPACITY, ScenarioSupport.ALWAYS));
    mapping.changes().forEach((path, condition) -> changes.put(path, condition.text()));
    if (minorVersion >= FIRST_TO_RESIZE_PODS) {
      changes.put(ScenarioSupport.DEMAND, ScenarioSupport.ALWAYS);
    }
    return new ScenarioSupport(
        mapping.rules().keySet().stream().filter(rule -> !builtIn.contains(rule)).toList(),
        Optional.ofNullable(mapping.eviction()).map(Field::text).orElse(null),
        EnumSet.allOf(EventKind.class),
        changes);
  }

  /** Returns the part of an attribute that would be written to a field, if the target covers it. */
  private static Optional<String> pathTo(List<String> field, String path, Target target) {
    int length = target.pointer().size();
    if (length > field.size() || !field.subList(0, length).equals(target.pointer())) {
      return Optional.empty();
    }
    List<String> rest = field.subList(length, field.size());
    if (rest.isEmpty()) {
      return Optional.of(path);
    }
    return target.fields().entrySet().stream()
        .flatMap(inner -> pathTo(rest, path + "." + inner.getKey(), inner.getValue()).stream())
        .findFirst()
        .or(() -> Optional.of(path + "." + String.join(".", rest)));
  }
}
