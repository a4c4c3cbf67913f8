package dev.placecheck.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Names of ASCII letters and digits for a case's ids, which may be any text. Ids stay if all are
 * such, and differ in more than letter case.
 */
public final class PlainNames {
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z][A-Za-z0-9]{0,40}");

  private final Map<String, String> names = new HashMap<>();
  private final Map<String, String> ids = new HashMap<>();

  /** Names some ids; if they cannot stay, each gets the prefix and a number. */
  public PlainNames(List<String> all, String prefix) {
    boolean stay =
        all.stream()
                .filter(id -> PLAIN.matcher(id).matches())
                .map(id -> id.toLowerCase(Locale.ROOT))
                .distinct()
                .count()
            == all.size();
    for (String id : all) {
      String name = stay ? id : prefix + (names.size() + 1);
      names.put(id, name);
      ids.put(name, id);
    }
  }

  /** Returns the name of one of the ids. */
  public String of(String id) {
    return requireNonNull(names.get(id), id);
  }

  /** Returns the id that has a name. */
  public String idOf(String name) {
    return requireNonNull(ids.get(name), name);
  }
}
