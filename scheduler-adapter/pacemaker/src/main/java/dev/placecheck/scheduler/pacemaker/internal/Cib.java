package dev.placecheck.scheduler.pacemaker.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Goal;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.PlainNames;
import dev.placecheck.scheduler.Question;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A question as Pacemaker's cluster information base: its configuration and its status. */
final class Cib {
  /** Any other digest than that of no parameters would restart the resource. */
  private static final String DIGEST = "f2317cad3d54cec5d7d7aa7d0bf35cf8";

  final Case problem;
  final Goal goal;
  final Relations relations;
  final PlainNames nodes;
  final PlainNames vms;

  /** By VM, its node in a pinned plan's final state. */
  final Map<String, String> pins = new LinkedHashMap<>();

  private final List<String> resources;
  private final PlainNames units;
  private final Element root;
  private int lastId;

  /** Takes a question whose attributes are mapped. */
  Cib(Question question, Map<String, String> properties, Map<String, String> defaults) {
    problem = question.problem();
    goal = question.goal();
    relations = new Relations(problem, goal);
    nodes = new PlainNames(problem.nodes().stream().map(Node::id).toList(), "N");
    vms = new PlainNames(problem.vms().stream().map(Vm::id).toList(), "VM");
    resources =
        problem.nodes().stream()
            .flatMap(node -> node.capacity().keySet().stream())
            .distinct()
            .sorted()
            .toList();
    units = new PlainNames(resources, "r");
    if (question.mode() == Mode.PINNED) {
      problem.vms().forEach(vm -> pins.put(vm.id(), vm.host()));
      problem.plan().stream()
          .filter(action -> !action.kind().onNode())
          .forEach(action -> pins.put(action.subject(), action.to()));
      pins.values().removeIf(Objects::isNull);
    }
    root =
        new Element(
            "cib",
            "crm_feature_set",
            "3.0.14",
            "admin_epoch",
            0,
            "epoch",
            1,
            "num_updates",
            0,
            "have-quorum",
            1);
    Element configuration = root.add("configuration");
    pairs(configuration.add("crm_config"), "cluster_property_set", properties);
    Element nodeList = configuration.add("nodes");
    Element resourceList = configuration.add("resources");
    addConstraints(configuration.add("constraints"));
    pairs(configuration.add("rsc_defaults"), "meta_attributes", defaults);
    Element status = root.add("status");
    problem.nodes().forEach(node -> addNode(node, nodeList, status));
    addResources(resourceList);
  }

  /** Returns the VMs that are to run in the end. */
  List<String> toRun() {
    return problem.vms().stream()
        .map(Vm::id)
        .filter(vm -> goal.vms().get(vm) == VmState.RUNNING)
        .toList();
  }

  String text(String schema) {
    root.set("validate-with", schema);
    StringBuilder text = new StringBuilder();
    root.write(text, "");
    return text.toString();
  }

  private void addNode(Node node, Element nodeList, Element status) {
    String name = nodes.of(node.id());
    int number = problem.nodes().indexOf(node) + 1;
    boolean stays = goal.nodes().get(node.id()) == NodeState.ONLINE;
    boolean up = stays || node.state() == NodeState.ONLINE;
    Element element = nodeList.add("node", "id", number, "uname", name);
    Map<String, Object> attributes = new TreeMap<>(object(node.attributes().get("attributes")));
    if (up && !stays) {
      attributes.put("standby", "on");
    }
    pairs(element, "instance_attributes", attributes);
    // For Pacemaker a missing capacity is 0.
    pairs(
        element,
        "utilization",
        amounts(
            resource ->
                node.capacity()
                    .getOrDefault(
                        resource,
                        problem.vms().stream()
                            .mapToLong(vm -> vm.demand().getOrDefault(resource, 0L))
                            .sum())));

    List<Vm> guests = problem.vms().stream().filter(vm -> node.id().equals(vm.host())).toList();
    Element history =
        status
            .add(
                "node_state",
                "id",
                number,
                "uname",
                name,
                "in_ccm",
                up,
                "crmd",
                up ? "online" : "offline",
                "join",
                up ? "member" : "down",
                "expected",
                up || !guests.isEmpty() ? "member" : "down")
            .add("lrm", "id", number)
            .add("lrm_resources");
    for (Vm vm : guests) {
      String id = vms.of(vm.id());
      agent(history, "lrm_resource", vm.id())
          .add(
              "lrm_rsc_op",
              "id",
              id + "_last_0",
              "operation_key",
              id + "_start_0",
              "operation",
              "start",
              "call-id",
              1,
              "rc-code",
              0,
              "op-status",
              0,
              "interval",
              0,
              "transition-key",
              "1:1:0:00000000-0000-0000-0000-000000000000",
              "op-digest",
              DIGEST);
    }
  }

  private void addResources(Element list) {
    Map<String, Vm> byId = new HashMap<>();
    problem.vms().forEach(vm -> byId.put(vm.id(), vm));
    for (List<String> unit :
        problem.vms().stream().map(vm -> relations.groupOf(vm.id())).distinct().toList()) {
      Element parent =
          relations.groups.contains(unit) ? list.add("group", "id", id("group")) : list;
      for (String member : unit) {
        Vm vm = requireNonNull(byId.get(member));
        Element primitive = agent(parent, "primitive", member);
        Map<String, Object> meta = new TreeMap<>(object(vm.attributes().get("meta")));
        if (goal.vms().get(member) != VmState.RUNNING) {
          meta.put("target-role", "Stopped");
        }
        pairs(primitive, "meta_attributes", meta);
        pairs(
            primitive, "utilization", amounts(resource -> vm.demand().getOrDefault(resource, 0L)));
      }
    }
  }

  private void addConstraints(Element list) {
    for (Constraint constraint : problem.constraints()) {
      switch (constraint.name()) {
        case "ban" ->
            constraint
                .ids(1)
                .forEach(
                    node ->
                        list.add(
                            "rsc_location",
                            "id",
                            id("ban"),
                            "rsc",
                            vms.of(constraint.id(0)),
                            "node",
                            nodes.of(node),
                            "score",
                            "-INFINITY"));
        case "fence" -> fence(list, "fence", constraint.id(0), constraint.ids(1));
        default ->
            problem.vms().stream()
                .filter(vm -> constraint.args().equals(List.of(vm.id())))
                .forEach(
                    vm ->
                        object(vm.attributes().get("location"))
                            .forEach(
                                (name, rule) -> {
                                  if (name.equalsIgnoreCase(constraint.name())) {
                                    addRule(list, "location", vm.id(), object(rule));
                                  }
                                }));
      }
    }
    for (Relations.Colocation each : relations.colocations) {
      Element element =
          list.add(
              "rsc_colocation",
              "id",
              id("colocation"),
              "rsc",
              vms.of(each.link().then()),
              "with-rsc",
              vms.of(each.link().first()),
              "score",
              each.score());
      if (!each.attribute().equals(Relations.NODE_NAME)) {
        element.set("node-attribute", each.attribute());
      }
    }
    relations.orders.forEach(
        link ->
            list.add(
                "rsc_order",
                "id",
                id("order"),
                "first",
                vms.of(link.first()),
                "then",
                vms.of(link.then())));
    pins.forEach((vm, node) -> fence(list, "pin", vm, List.of(node)));
  }

  private void fence(Element list, String purpose, String vm, List<String> allowed) {
    addRule(
        list,
        purpose,
        vm,
        allowed.isEmpty()
            ? Map.of("attribute", Relations.NODE_NAME, "operation", "defined")
            : Map.of(
                "expressions",
                allowed.stream()
                    .map(
                        node ->
                            Map.of(
                                "attribute",
                                Relations.NODE_NAME,
                                "operation",
                                "ne",
                                "value",
                                nodes.of(node)))
                    .toList()));
  }

  /** Bans a VM where a rule is true: one expression, or a list of {@code expressions}. */
  private void addRule(Element list, String purpose, String vm, Map<String, Object> rule) {
    List<?> expressions =
        rule.get("expressions") instanceof List<?> several
            ? several
            : rule.containsKey("operation") ? List.of(rule) : List.of();
    if (expressions.isEmpty()) {
      return;
    }
    Element element =
        list.add("rsc_location", "id", id(purpose), "rsc", vms.of(vm))
            .add("rule", "id", id("rule"), "score", "-INFINITY");
    Optional.ofNullable(rule.get("boolean-op"))
        .ifPresent(operator -> element.set("boolean-op", operator));
    for (Object expression : expressions) {
      Map<String, Object> fields = new TreeMap<>(object(expression));
      if (String.valueOf(fields.get("operation")).endsWith("defined")) {
        fields.keySet().retainAll(List.of("attribute", "operation"));
      }
      fields.forEach(element.add("expression", "id", id("expression"))::set);
    }
  }

  private Element agent(Element parent, String tag, String vm) {
    return parent.add(
        tag, "id", vms.of(vm), "class", "ocf", "provider", "heartbeat", "type", "VirtualDomain");
  }

  private Map<String, Long> amounts(ToLongFunction<String> amount) {
    Map<String, Long> amounts = new LinkedHashMap<>();
    resources.forEach(resource -> amounts.put(units.of(resource), amount.applyAsLong(resource)));
    return amounts;
  }

  private void pairs(Element parent, String tag, Map<String, ?> values) {
    if (!values.isEmpty()) {
      Element set = parent.add(tag, "id", id("set"));
      values.forEach(
          (name, value) -> set.add("nvpair", "id", id("pair"), "name", name, "value", value));
    }
  }

  private String id(String kind) {
    return kind + "-" + ++lastId;
  }

  @SuppressWarnings("unchecked") // A mapping writes maps with string keys.
  private static Map<String, Object> object(@Nullable Object value) {
    return value instanceof Map ? (Map<String, Object>) value : Map.of();
  }
}
