package dev.placecheck.btrplace.json.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to make an instance smaller. Each gives its variants, the boldest first. */
public final class InstanceEdits {
  public static final List<Function<InstanceTree, Stream<InstanceTree>>> ALL =
      List.of(
          tree -> withoutItems(tree, "/constraints"),
          tree -> without(tree.nodes(), tree::withoutNodes),
          tree -> withoutItems(tree, "/model/views"),
          InstanceEdits::withoutAttributes,
          InstanceEdits::withLowerLimits,
          tree -> without(tree.vms(), tree::withoutVms),
          InstanceEdits::withDefaultAmounts);

  private InstanceEdits() {}

  /** Leaves out all, then each half, each quarter, and so on. */
  private static <T> Stream<InstanceTree> without(
      List<T> all, Function<Set<T>, InstanceTree> removal) {
    // Nested streams would be made whole, and each variant is a copy of the file.
    return IntStream.iterate(all.size(), size -> size > 0, size -> size == 1 ? 0 : (size + 1) / 2)
        .boxed()
        .flatMap(
            size ->
                IntStream.iterate(0, from -> from < all.size(), from -> from + size)
                    .mapToObj(from -> all.subList(from, Math.min(all.size(), from + size))))
        .toList()
        .stream()
        .map(part -> removal.apply(Set.copyOf(part)));
  }

  private static Stream<InstanceTree> withoutItems(InstanceTree tree, String list) {
    return without(
        IntStream.range(0, tree.root().at(list).size()).boxed().toList(),
        gone ->
            tree.edited(
                copy ->
                    gone.stream()
                        .sorted(Comparator.reverseOrder())
                        .forEach(position -> ((ArrayNode) copy.at(list)).remove(position))));
  }

  /** An attribute goes from all VMs and nodes at once. */
  private static Stream<InstanceTree> withoutAttributes(InstanceTree tree) {
    return without(
        attributed(tree.root())
            .flatMap(owner -> InstanceTree.keys(owner).stream())
            .distinct()
            .toList(),
        gone ->
            tree.edited(
                copy -> {
                  attributed(copy).forEach(owner -> owner.remove(gone));
                  copy.at("/model/attributes")
                      .forEach(
                          byElement ->
                              InstanceTree.keys(byElement).stream()
                                  .filter(key -> byElement.path(key).isEmpty())
                                  .forEach(((ObjectNode) byElement)::remove));
                }));
  }

  private static Stream<ObjectNode> attributed(JsonNode root) {
    return InstanceTree.items(root.at("/model/attributes"))
        .flatMap(InstanceTree::items)
        .filter(JsonNode::isObject)
        .map(ObjectNode.class::cast);
  }

  /** A limit that many VMs pass has to come down before they can go. */
  private static Stream<InstanceTree> withLowerLimits(InstanceTree tree) {
    return IntStream.range(0, tree.root().path("constraints").size())
        .boxed()
        .flatMap(
            i -> {
              int amount = tree.root().at("/constraints/" + i + "/amount").asInt();
              return IntStream.of(1, amount / 16, amount / 2)
                  .distinct()
                  .filter(lower -> lower > 0 && lower < amount)
                  .mapToObj(lower -> List.of(i, lower));
            })
        .toList()
        .stream()
        .map(
            edit ->
                tree.edited(
                    copy ->
                        ((ObjectNode) copy.path("constraints").path(edit.get(0)))
                            .put("amount", edit.get(1))));
  }

  /** Gives all VMs, or all nodes, a resource's default amount. */
  private static Stream<InstanceTree> withDefaultAmounts(InstanceTree tree) {
    return IntStream.range(0, tree.root().at("/model/views").size())
        .boxed()
        .flatMap(i -> Stream.of("/model/views/" + i + "/vms", "/model/views/" + i + "/nodes"))
        .filter(amounts -> tree.root().at(amounts).isObject())
        .map(amounts -> tree.edited(copy -> ((ObjectNode) copy.at(amounts)).removeAll()));
  }
}
