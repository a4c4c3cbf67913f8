package dev.placecheck.scheduler.reference.internal.living;

import dev.placecheck.model.Vm;
import dev.placecheck.model.internal.Data;
import dev.placecheck.scheduler.reference.internal.Admission;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Matches labels against selectors. */
final class Selectors {
  private Selectors() {}

  static Map<String, Object> map(Map<String, Object> values, String key) {
    return Data.map(values.getOrDefault(key, Data.NONE));
  }

  static String text(Map<String, Object> values, String key, String otherwise) {
    return (String) values.getOrDefault(key, otherwise);
  }

  static Map<String, Object> labels(Vm vm) {
    return map(vm.attributes(), "labels");
  }

  static String namespace(Vm vm) {
    return text(vm.attributes(), "namespace", "default");
  }

  /** An absent selector matches nothing. */
  static boolean matches(@Nullable Object selector, Map<String, Object> labels) {
    return selector != null
        && labels.entrySet().containsAll(map(Data.map(selector), "matchLabels").entrySet())
        && Admission.records(Data.map(selector), "matchExpressions")
            .allMatch(each -> meets(each, labels));
  }

  static boolean meets(Map<String, Object> requirement, Map<String, Object> labels) {
    Object label = labels.get(text(requirement, "key", ""));
    List<Object> values = Admission.items(requirement, "values");
    return switch (text(requirement, "operator", "")) {
      case "In" -> label != null && values.contains(label);
      case "NotIn" -> label == null || !values.contains(label);
      case "Exists" -> label != null;
      case "DoesNotExist" -> label == null;
      case "Gt" -> label != null && isBelow(values.get(0), label);
      default -> label != null && isBelow(label, values.get(0));
    };
  }

  private static boolean isBelow(Object low, Object high) {
    try {
      return Long.parseLong((String) low) < Long.parseLong((String) high);
    } catch (NumberFormatException notANumber) {
      return false;
    }
  }

  /** Returns whether a term of its owner selects another VM, by its selector and its label keys. */
  static boolean selects(Vm owner, Map<String, Object> term, Vm other) {
    Predicate<Object> same = key -> Objects.equals(labels(owner).get(key), labels(other).get(key));
    return matches(term.get("labelSelector"), labels(other))
        && Admission.items(term, "matchLabelKeys").stream()
            .filter(labels(owner)::containsKey)
            .allMatch(same)
        && Admission.items(term, "mismatchLabelKeys").stream()
            .filter(labels(owner)::containsKey)
            .noneMatch(same);
  }
}
