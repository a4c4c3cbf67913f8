package dev.placecheck.btrplace;

import dev.placecheck.btrplace.internal.TimePin;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.btrplace.model.Attributes;
import org.btrplace.model.DefaultModel;
import org.btrplace.model.Element;
import org.btrplace.model.Mapping;
import org.btrplace.model.Model;
import org.btrplace.model.Node;
import org.btrplace.model.VM;
import org.btrplace.model.constraint.Fence;
import org.btrplace.model.constraint.Overbook;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.model.view.ShareableResource;
import org.btrplace.model.view.network.Link;
import org.btrplace.model.view.network.Network;
import org.btrplace.model.view.network.Routing;
import org.btrplace.model.view.network.Switch;
import org.btrplace.plan.event.Action;
import org.btrplace.plan.event.Allocate;
import org.btrplace.plan.event.AllocateEvent;
import org.btrplace.plan.event.BootVM;
import org.btrplace.plan.event.Event;
import org.btrplace.plan.event.KillVM;
import org.btrplace.plan.event.MigrateVM;
import org.btrplace.plan.event.NodeEvent;
import org.btrplace.plan.event.ResumeVM;
import org.btrplace.plan.event.ShutdownVM;
import org.btrplace.plan.event.SuspendVM;

/** Writes the statements that rebuild the very objects that the adapter gives to BtrPlace. */
final class InstanceSource {
  private final Translation instance;
  private final Cluster cluster;
  private final JavaSource out;

  InstanceSource(Translation instance, JavaSource out) {
    this.instance = instance;
    this.cluster = instance.cluster();
    this.out = out;
  }

  /** Declares {@code model} and its elements. */
  void writeModel() {
    out.use(Model.class, DefaultModel.class, Mapping.class, Node.class, VM.class);
    out.line("Model model = new DefaultModel();");
    out.line("Mapping mapping = model.getMapping();");
    for (var described : cluster.source().nodes()) {
      Node node = cluster.node(described.id());
      declare("Node", node, described.id());
      String state = described.state() == NodeState.ONLINE ? "Online" : "Offline";
      out.line("mapping.add" + state + "Node(" + out.value(node) + ");");
      writeAttributes(node);
    }
    cluster.source().vms().forEach(this::writeVm);
    int count = 0;
    for (ShareableResource view : cluster.resources().views()) {
      writeResource("resource" + ++count, view);
    }
    Optional.ofNullable(Network.get(cluster.model())).ifPresent(this::writeNetwork);
  }

  /** Declares {@code constraints}. */
  void writeConstraints() {
    out.paragraph();
    out.use(List.class, ArrayList.class, SatConstraint.class);
    out.line("List<SatConstraint> constraints = new ArrayList<>();");
    int sides = instance.sides().size();
    for (int i = 0; i < sides; i++) {
      writeSide(sides == 1 ? "tested" : "tested" + (i + 1), instance.sides().get(i));
    }
    List<SatConstraint> added = instance.added();
    if (!added.isEmpty()) {
      out.line(
          switch (instance.mode()) {
            case PINNED -> "// These leave one plan as the only candidate.";
            case FREE -> "// The states to reach.";
            case CHECKER -> "// The nodes' capacities.";
            case SCENARIO -> throw new IllegalArgumentException("BtrPlace plays no scenarios");
          });
    }
    added.forEach(constraint -> out.line("constraints.add(" + construct(constraint) + ");"));
  }

  /** Declares a list of actions. */
  void writeActions(String variable, List<Action> actions) {
    out.paragraph();
    out.use(Action.class);
    out.line("List<Action> " + variable + " = new ArrayList<>();");
    for (int i = 0; i < actions.size(); i++) {
      Action action = actions.get(i);
      out.line(variable + ".add(" + out.construct(action.getClass(), arguments(action)) + ");");
      for (Action.Hook hook : Action.Hook.values()) {
        for (Event event : action.getEvents(hook)) {
          AllocateEvent a = (AllocateEvent) event;
          String made =
              out.construct(
                  AllocateEvent.class, List.of(a.getVM(), a.getResourceId(), a.getAmount()));
          out.line(
              variable
                  + ".get("
                  + i
                  + ").addEvent(Action.Hook."
                  + hook.name()
                  + ", "
                  + made
                  + ");");
        }
      }
    }
  }

  private void declare(String type, Element element, String id) {
    String name = out.value(element);
    String origin = id.equalsIgnoreCase(name) ? "" : " // " + JavaSource.quote(id);
    out.line(type + " " + name + " = model.new" + type + "();" + origin);
  }

  private void writeVm(Vm described) {
    VM vm = cluster.vm(described.id());
    declare("VM", vm, described.id());
    if (described.state() == VmState.READY) {
      out.line("mapping.addReadyVM(" + out.value(vm) + ");");
    } else {
      String state = described.state() == VmState.RUNNING ? "Running" : "Sleeping";
      out.line(
          "mapping.add"
              + state
              + "VM("
              + out.values(List.of(vm, cluster.node(described.host())))
              + ");");
    }
    writeAttributes(vm);
  }

  private void writeAttributes(Element element) {
    Attributes attributes = cluster.model().getAttributes();
    for (String key : new TreeSet<>(attributes.getKeys(element))) {
      List<Object> arguments = List.of(element, key, attributes.get(element, key));
      out.line(
          "model.getAttributes().put("
              + out.values(arguments)
              + ");"
              + (ModelAttributes.DURATIONS.contains(key) ? " // duration" : ""));
    }
  }

  private void writeResource(String variable, ShareableResource view) {
    out.line(
        "ShareableResource "
            + variable
            + " = "
            + out.construct(ShareableResource.class, arguments(view))
            + ";");
    for (Node node : inOrder(view.getDefinedNodes())) {
      out.line(
          variable + ".setCapacity(" + out.values(List.of(node, view.getCapacity(node))) + ");");
    }
    for (VM vm : inOrder(view.getDefinedVMs())) {
      out.line(
          variable + ".setConsumption(" + out.values(List.of(vm, view.getConsumption(vm))) + ");");
    }
    out.line("model.attach(" + variable + ");");
  }

  private void writeNetwork(Network network) {
    out.paragraph();
    out.use(Network.class);
    if (network.getRouting() instanceof NetworkView.Unhindered) {
      out.use(Routing.class, Link.class, List.class, ArrayList.class);
      out.line("// Post-copy needs a network view. In this one, migrations share nothing.");
      out.line("Network network = new Network(new Routing() {");
      out.line("  public List<Link> getPath(Node from, Node to) { return new ArrayList<>(); }");
      out.line(
          "  public int getMaxBW(Node from, Node to) { return "
              + NetworkView.Unhindered.BANDWIDTH
              + "; }");
      out.line(
          "  public LinkDirection getLinkDirection(Node from, Node to, Link link) { return LinkDirection.NONE; }");
      out.line("  public Routing copy() { return this; }");
      out.line("});");
    } else {
      out.use(Switch.class);
      out.line("Network network = new Network();");
    }
    for (Switch each : network.getSwitches()) {
      out.line("Switch switch" + each.id() + " = network.newSwitch(" + each.getCapacity() + ");");
    }
    for (Link link : network.getLinks()) {
      out.line(
          "network.connect("
              + link.getCapacity()
              + ", switch"
              + link.getSwitch().id()
              + ", "
              + (link.getElement() instanceof Switch below
                  ? "switch" + below.id()
                  : out.value(link.getElement()))
              + ");");
    }
    out.line("model.attach(network);");
  }

  private static <E extends Element> List<E> inOrder(Set<E> elements) {
    return elements.stream().sorted(Comparator.comparingInt(Element::id)).toList();
  }

  private void writeSide(String variable, Translation.Side side) {
    Class<?> type = side.constraint().getClass();
    if (Arrays.stream(type.getConstructors()).noneMatch(made -> takes(made, side.arguments()))) {
      throw new BadInputException(
          "cannot export "
              + type.getName()
              + ": no public constructor takes "
              + side.arguments()
              + "\nGive it one that takes what its mapping reads, in that order.");
    }
    out.line("SatConstraint " + variable + " = " + out.construct(type, side.arguments()) + ";");
    out.line(variable + ".setContinuous(" + side.continuous() + ");");
    out.line("constraints.add(" + variable + ");");
  }

  private static boolean takes(Constructor<?> constructor, List<Object> arguments) {
    MethodType boxed = MethodType.methodType(void.class, constructor.getParameterTypes()).wrap();
    return boxed.parameterCount() == arguments.size()
        && IntStream.range(0, arguments.size())
            .allMatch(i -> boxed.parameterType(i).isInstance(arguments.get(i)));
  }

  /** Returns the expression for a constraint that the adapter added. */
  private String construct(SatConstraint constraint) {
    return constraint instanceof TimePin
        ? "new During(" + out.values(arguments(constraint)) + ")"
        : out.construct(constraint.getClass(), arguments(constraint));
  }

  static List<Object> arguments(ShareableResource view) {
    return List.of(view.getResourceIdentifier(), view.getDefaultCapacity(), 0);
  }

  /** Returns what the constructor took, for a constraint that the adapter added. */
  static List<Object> arguments(SatConstraint constraint) {
    if (constraint instanceof TimePin pin) {
      return pin.arguments();
    }
    List<Object> arguments = new ArrayList<>(constraint.getInvolvedVMs());
    if (constraint instanceof Fence) {
      arguments.add(new HashSet<>(constraint.getInvolvedNodes()));
    } else {
      arguments.addAll(constraint.getInvolvedNodes());
    }
    if (constraint instanceof Overbook overbook) {
      arguments.addAll(List.of(overbook.getResource(), overbook.getRatio()));
    }
    return arguments;
  }

  private static List<Object> arguments(Action action) {
    List<Object> arguments = new ArrayList<>(subjects(action));
    arguments.addAll(List.of(action.getStart(), action.getEnd()));
    return arguments;
  }

  /** A VM that is hosted nowhere has a null node, which List.of would refuse. */
  private static List<?> subjects(Action action) {
    if (action instanceof MigrateVM a) {
      return Arrays.asList(a.getVM(), a.getSourceNode(), a.getDestinationNode());
    } else if (action instanceof ResumeVM a) {
      return Arrays.asList(a.getVM(), a.getSourceNode(), a.getDestinationNode());
    } else if (action instanceof SuspendVM a) {
      return Arrays.asList(a.getVM(), a.getSourceNode(), a.getDestinationNode());
    } else if (action instanceof BootVM a) {
      return Arrays.asList(a.getVM(), a.getDestinationNode());
    } else if (action instanceof ShutdownVM a) {
      return Arrays.asList(a.getVM(), a.getNode());
    } else if (action instanceof KillVM a) {
      return Arrays.asList(a.getVM(), a.getNode());
    } else if (action instanceof Allocate a) {
      return Arrays.<Object>asList(a.getVM(), a.getHost(), a.getResourceId(), a.getAmount());
    }
    return List.of(((NodeEvent) action).getNode());
  }
}
