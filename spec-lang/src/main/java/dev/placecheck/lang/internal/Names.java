package dev.placecheck.lang.internal;

import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.lang.internal.tree.Type.Scalar;
import dev.placecheck.lang.internal.tree.Variable;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How names are compared, and those that belong to the language. */
final class Names {
  static final List<String> COLLECTION_FUNCTIONS = List.of("card", "sum", "range");

  private static final Map<String, Scalar> UNIVERSES =
      Map.of("vms", Scalar.VM, "nodes", Scalar.NODE, "resources", Scalar.RESOURCE);
  private static final List<Scalar> ENUMERATED =
      List.of(Scalar.VM_STATE, Scalar.NODE_STATE, Scalar.ACTION_KIND);
  private static final Map<Type, List<String>> CONSTANTS =
      Map.of(
          Scalar.VM_STATE,
              List.of("init", "ready", "booting", "running", "sleeping", "resuming", "terminated"),
          Scalar.NODE_STATE, List.of("offline", "booting", "online", "halting"),
          Scalar.ACTION_KIND,
              List.of(
                  "bootNode",
                  "shutdownNode",
                  "forge",
                  "bootVM",
                  "migrate",
                  "shutdownVM",
                  "suspend",
                  "resume",
                  "kill",
                  "allocate"));

  private Names() {}

  /** Makes an accent the same whether it was saved as one character or as two. */
  static String normalized(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  /** Returns what is left of a name without its letter case. */
  static String key(String name) {
    return normalized(name).toLowerCase(Locale.ROOT);
  }

  /** Returns the elements' type if the name is that of a universe. */
  static @Nullable Scalar universe(String name) {
    return UNIVERSES.get(name);
  }

  static boolean hasUniverse(Type element) {
    return element instanceof Scalar scalar && UNIVERSES.containsValue(scalar);
  }

  static List<String> constants(Type type) {
    return CONSTANTS.getOrDefault(type, List.of());
  }

  static List<Scalar> typesOfConstant(String name) {
    List<Scalar> types = new ArrayList<>();
    for (Scalar type : ENUMERATED) {
      if (constants(type).contains(name)) {
        types.add(type);
      }
    }
    return types;
  }

  static List<String> builtInValues() {
    List<String> names =
        new ArrayList<>(List.of("vms", "nodes", "resources", "true", "false", "none"));
    ENUMERATED.forEach(type -> names.addAll(constants(type)));
    return names;
  }

  static Variable declare(Token name, Type type) {
    if (universe(name.text()) != null || !typesOfConstant(name.text()).isEmpty()) {
      throw new SpecException(
          name.span(),
          name.quoted() + " already has a meaning in the language",
          "give the variable another name");
    }
    return new Variable(name.text(), type, name.span());
  }
}
