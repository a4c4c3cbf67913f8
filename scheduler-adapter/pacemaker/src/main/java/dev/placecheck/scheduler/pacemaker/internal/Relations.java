package dev.placecheck.scheduler.pacemaker.internal;

import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Goal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The colocations, orderings and groups that a case's constraints come to, by the ids of VMs. */
final class Relations {
  /** The second VM depends on the first. */
  record Link(String first, String then) {}

  /** A mandatory colocation, by a node attribute. */
  record Colocation(Link link, String score, String attribute) {}

  static final String NODE_NAME = "#uname";

  final List<List<String>> groups = new ArrayList<>();
  final List<Colocation> colocations = new ArrayList<>();
  final List<Link> orders = new ArrayList<>();

  /** All VMs, each after those that it depends on. */
  private final List<String> sorted = new ArrayList<>();

  Relations(Case problem, Goal goal) {

    for (Constraint constraint : problem.constraints()) {
      switch (constraint.name()) {
        case "colocation" -> colocate(constraint.id(0), constraint.id(1), "INFINITY", NODE_NAME);
        case "siteColocation" -> colocate(constraint.id(0), constraint.id(1), "INFINITY", "site");
        case "startOrder" -> orders.add(new Link(constraint.id(0), constraint.id(1)));
        case "resourceGroup" -> group(constraint.ids(0));
        default -> {}
      }
    }
    sort(problem);
    for (Constraint constraint : problem.constraints()) {
      if (constraint.name().equals("spread") || constraint.name().equals("gather")) {
        relate(constraint, goal);
      }
    }
  }

  /** A resource is in one group at most, so another is written as the manual's equivalent. */
  private void group(List<String> members) {
    if (groups.stream().allMatch(other -> Collections.disjoint(other, members))) {
      groups.add(members);
      return;
    }
    for (Link link : chain(members)) {
      colocate(link.first(), link.then(), "INFINITY", NODE_NAME);
      orders.add(link);
    }
  }

  /** These have no direction of their own, so they take one that closes no loop. */
  private void relate(Constraint constraint, Goal goal) {
    List<String> members = sorted.stream().filter(constraint.ids(0)::contains).toList();
    if (constraint.name().equals("gather")) {
      // A colocation with a stopped resource would stop the others.
      chain(members.stream().filter(vm -> goal.vms().get(vm) == VmState.RUNNING).toList())
          .forEach(link -> colocate(link.first(), link.then(), "INFINITY", NODE_NAME));
      return;
    }
    for (int i = 0; i < members.size(); i++) {
      for (String earlier : members.subList(0, i)) {
        colocate(earlier, members.get(i), "-INFINITY", NODE_NAME);
      }
    }
  }

  private void colocate(String primary, String dependent, String score, String attribute) {
    colocations.add(new Colocation(new Link(primary, dependent), score, attribute));
  }

  /** A group is placed as a whole, so its members stay side by side where they can. */
  private void sort(Case problem) {
    List<Link> links = new ArrayList<>(orders);
    colocations.forEach(each -> links.add(each.link()));
    groups.forEach(group -> links.addAll(chain(group)));
    List<String> all = problem.vms().stream().map(Vm::id).toList();
    while (sorted.size() < all.size()) {
      List<String> left = all.stream().filter(vm -> !sorted.contains(vm)).toList();
      sorted.addAll(
          Stream.concat(left.stream().map(this::groupOf), left.stream().map(List::of))
              .filter(
                  unit ->
                      left.containsAll(unit)
                          && links.stream()
                              .noneMatch(
                                  link ->
                                      unit.contains(link.then())
                                          && !unit.contains(link.first())
                                          && left.contains(link.first())))
              .findFirst()
              .orElse(left));
    }
  }

  /**
   * Returns whether a VM, or its group, must be with several others. Each of those is placed first,
   * and on its own.
   */
  boolean hasSeveralPrimaries(String vm) {
    List<String> unit = groupOf(vm);
    return colocations.stream()
            .filter(each -> each.score().equals("INFINITY") && unit.contains(each.link().then()))
            .map(each -> groupOf(each.link().first()))
            .filter(primary -> !primary.equals(unit))
            .distinct()
            .count()
        > 1;
  }

  /** Returns the VM alone if it is in no group. */
  List<String> groupOf(String vm) {
    return groups.stream().filter(group -> group.contains(vm)).findFirst().orElse(List.of(vm));
  }

  private static List<Link> chain(List<String> members) {
    return IntStream.range(1, members.size())
        .mapToObj(i -> new Link(members.get(i - 1), members.get(i)))
        .toList();
  }
}
