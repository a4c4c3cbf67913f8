package dev.placecheck.fuzzer.internal;

import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.model.internal.LongList;
import dev.placecheck.oracle.internal.Use;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** How directed constraints make VMs depend on one another. */
final class Dependence {
  private record Link(long first, long then) {}

  private Dependence() {}

  static boolean hasLoop(List<Use> directed) {
    List<Link> links = new ArrayList<>();
    for (Use use : directed) {
      long[] vms =
          IntStream.range(0, use.arguments().size())
              .filter(i -> use.rule().parameters().get(i).element() == Type.Scalar.VM)
              .boxed()
              .flatMap(i -> use.arguments().get(i).groups().stream())
              .flatMapToLong(LongList::stream)
              .toArray();
      IntStream.range(1, vms.length).forEach(i -> links.add(new Link(vms[i - 1], vms[i])));
    }
    Set<Long> dependent = new HashSet<>();
    do {
      dependent.clear();
      links.forEach(link -> dependent.add(link.then()));
    } while (links.removeIf(link -> !dependent.contains(link.first())));
    return !links.isEmpty();
  }
}
