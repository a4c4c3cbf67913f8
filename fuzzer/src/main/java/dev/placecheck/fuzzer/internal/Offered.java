package dev.placecheck.fuzzer.internal;

import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Domain;
import dev.placecheck.model.Dialect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Narrows attributes to what a dialect can be given. */
final class Offered {
  private Offered() {}

  static List<Attribute> of(List<Attribute> read, Dialect dialect) {
    return read.stream()
        .filter(each -> !each.isOptIn() || dialect.optIns().contains(each.path()))
        .filter(
            each ->
                !each.domain().mayBeLeftOut()
                    || (!dialect.lacking().containsKey(each.path())
                        && dialect
                            .attributes()
                            .map(mapped -> mapped.contains(each.path()))
                            .orElse(true)))
        .map(
            each ->
                new Attribute(
                    each.name(),
                    each.owner(),
                    narrowed(each.domain(), each.path(), dialect.lacking().keySet()),
                    each.doc(),
                    each.span()))
        .toList();
  }

  private static Domain narrowed(Domain domain, String path, Set<String> lacking) {
    if (lacking.stream().noneMatch(each -> each.startsWith(path + "."))) {
      return domain;
    } else if (domain instanceof Domain.Maybe maybe) {
      return new Domain.Maybe(narrowed(maybe.value(), path, lacking));
    } else if (domain instanceof Domain.Items items) {
      return new Domain.Items(narrowed(items.item(), path, lacking), items.ordered());
    } else if (domain instanceof Domain.Entries map) {
      List<String> keys =
          map.key().choices().stream().filter(key -> !lacking.contains(path + "." + key)).toList();
      return new Domain.Entries(new Domain.Strings(keys, map.key().closed()), map.value());
    } else if (domain instanceof Domain.Fields record) {
      Map<String, Domain> fields = new LinkedHashMap<>(record.fields());
      fields.keySet().removeIf(name -> lacking.contains(path + "." + name));
      fields.replaceAll((name, field) -> narrowed(field, path + "." + name, lacking));
      return new Domain.Fields(fields);
    }
    return domain;
  }
}
