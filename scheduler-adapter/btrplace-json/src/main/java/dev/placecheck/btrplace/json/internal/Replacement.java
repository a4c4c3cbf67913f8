package dev.placecheck.btrplace.json.internal;

import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.int32;
import static dev.placecheck.btrplace.json.internal.BtrPlaceJson.kindOf;

import dev.placecheck.model.internal.json.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The three actions by which a plan re-instantiates a VM: it forges a copy, boots that, and shuts
 * the original down.
 */
record Replacement(Field forge, Field boot, Field shutdown) {
  private static final int LONGEST = 3600;

  /** Returns those whose actions are all there, and in that order. */
  static List<Replacement> in(List<Field> actions) {
    Map<List<Object>, Field> byKindAndVm = new HashMap<>();
    actions.stream()
        .filter(a -> a.has("vm"))
        .forEach(a -> byKindAndVm.put(List.of(kindOf(a), int32(a.required("vm"))), a));
    List<Replacement> found = new ArrayList<>();
    for (Field boot : actions) {
      for (Field event : ActionReader.events(boot).toList()) {
        if (kindOf(boot).equals("bootvm") && kindOf(event).equals("substitutedvm")) {
          Field forge = byKindAndVm.get(List.of("forgevm", int32(event.required("newVm"))));
          Field shutdown = byKindAndVm.get(List.of("shutdownvm", int32(event.required("vm"))));
          if (forge != null
              && shutdown != null
              && precedes(forge, boot)
              && precedes(boot, shutdown)
              && int32(shutdown.required("end")) > int32(boot.required("start"))) {
            found.add(new Replacement(forge, boot, shutdown));
          }
        }
      }
    }
    return found;
  }

  static int length(Field action) {
    return int32(action.required("end")) - int32(action.required("start"));
  }

  private static boolean precedes(Field first, Field second) {
    return length(first) >= 1
        && length(first) <= LONGEST
        && int32(first.required("end")) <= int32(second.required("start"));
  }
}
