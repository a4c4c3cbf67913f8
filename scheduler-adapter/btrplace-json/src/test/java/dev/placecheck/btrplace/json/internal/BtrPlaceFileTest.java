package dev.placecheck.btrplace.json.internal;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Constraint;
import dev.placecheck.model.Node;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.model.internal.Namer;
import dev.placecheck.model.internal.NotChecked;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import dev.placecheck.oracle.internal.execution.DeclaredPlan;
import dev.placecheck.oracle.internal.execution.Effort;
import dev.placecheck.oracle.internal.execution.LateActions;
import dev.placecheck.specs.internal.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.btrplace.json.JSON;
import org.btrplace.model.DefaultModel;
import org.btrplace.model.Instance;
import org.btrplace.model.Model;
import org.btrplace.model.VM;
import org.btrplace.model.constraint.Among;
import org.btrplace.model.constraint.Ban;
import org.btrplace.model.constraint.Fence;
import org.btrplace.model.constraint.Gather;
import org.btrplace.model.constraint.Killed;
import org.btrplace.model.constraint.Lonely;
import org.btrplace.model.constraint.MaxOnline;
import org.btrplace.model.constraint.MinMTTR;
import org.btrplace.model.constraint.NoDelay;
import org.btrplace.model.constraint.Offline;
import org.btrplace.model.constraint.Online;
import org.btrplace.model.constraint.Overbook;
import org.btrplace.model.constraint.Preserve;
import org.btrplace.model.constraint.Quarantine;
import org.btrplace.model.constraint.Ready;
import org.btrplace.model.constraint.ResourceCapacity;
import org.btrplace.model.constraint.Root;
import org.btrplace.model.constraint.Running;
import org.btrplace.model.constraint.RunningCapacity;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.model.constraint.Seq;
import org.btrplace.model.constraint.Sleeping;
import org.btrplace.model.constraint.Split;
import org.btrplace.model.constraint.SplitAmong;
import org.btrplace.model.constraint.Spread;
import org.btrplace.model.constraint.migration.Deadline;
import org.btrplace.model.constraint.migration.Precedence;
import org.btrplace.model.constraint.migration.Serialize;
import org.btrplace.model.constraint.migration.Sync;
import org.btrplace.model.view.NamingService;
import org.btrplace.model.view.ShareableResource;
import org.btrplace.model.view.network.Network;
import org.btrplace.plan.DefaultReconfigurationPlan;
import org.btrplace.plan.ReconfigurationPlan;
import org.btrplace.plan.event.Action.Hook;
import org.btrplace.plan.event.Allocate;
import org.btrplace.plan.event.AllocateEvent;
import org.btrplace.plan.event.BootNode;
import org.btrplace.plan.event.BootVM;
import org.btrplace.plan.event.ForgeVM;
import org.btrplace.plan.event.KillVM;
import org.btrplace.plan.event.MigrateVM;
import org.btrplace.plan.event.ResumeVM;
import org.btrplace.plan.event.ShutdownNode;
import org.btrplace.plan.event.ShutdownVM;
import org.btrplace.plan.event.SubstitutedVMEvent;
import org.btrplace.plan.event.SuspendVM;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Reads files that BtrPlace's own JSON module wrote. */
public class BtrPlaceFileTest {
  private static final Oracle ORACLE = Catalogue.oracle();
  private static final Path FOLDER = Path.of("target", "written-by-btrplace");

  private Model model = new DefaultModel();
  private final org.btrplace.model.Node first = new org.btrplace.model.Node(0);
  private final org.btrplace.model.Node second = new org.btrplace.model.Node(1);
  private final VM web = new VM(0);
  private final VM db = new VM(1);

  @BeforeMethod
  void makeModel() throws IOException {
    Files.createDirectories(FOLDER);
    model = new DefaultModel();
    model
        .getMapping()
        .on(model.newNode(), model.newNode())
        .run(first, model.newVM())
        .run(second, model.newVM());
    model.attach(new ShareableResource("cpu", 4, 1).setCapacity(first, 8).setConsumption(db, 2));
  }

  @Test
  public void readsAndChecksASolvedPlanOfAThousandVms() {
    Instance instance = Datacenter.of(1_000);
    Path instanceFile = write("large-instance.json.gz", instance);
    ReconfigurationPlan plan = Datacenter.solve(instance);
    Imported imported = read(instanceFile, write("large-plan.json.gz", plan));
    Case value = imported.value();
    assertThat(imported.omissions()).isEmpty();
    assertThat(value.vms()).hasSize(1_000);
    assertThat(value.constraints()).hasSameSizeAs(instance.getSatConstraints());
    assertThat(value.plan().size())
        .as("actions and their hooks")
        .isGreaterThan(plan.getSize())
        .isGreaterThan(300);
    assertSameDependencies(plan, value);

    Trial trial = ORACLE.bind(value, imported.origin());
    assertThat(ORACLE.judge(trial).violations()).isEmpty();
    LateActions late =
        LateActions.explore(
            ORACLE, DeclaredPlan.of(trial, value.plan()), new Effort(Effort.DEFAULT_BUDGET, 1));
    assertThat(late.sampled()).isEmpty();
    assertThat(late.missing()).isEmpty();

    List<Action> undrained =
        value.plan().stream()
            .filter(action -> action.kind() != ActionKind.MIGRATE)
            .map(action -> action.withAfter(null))
            .toList();
    assertThat(ORACLE.judge(ORACLE.bind(value.withPlan(undrained), "undrained")).violations())
        .extracting(violation -> violation.use().rule().name())
        .contains("noVMsOnOfflineNodes");
  }

  @Test
  public void derivesTheDependenciesThatBtrPlaceDoes() {
    org.btrplace.model.Node spare = model.newNode();
    List<VM> more = Stream.generate(model::newVM).limit(6).toList();
    model
        .getMapping()
        .off(spare)
        .ready(more.get(0))
        .sleep(first, more.get(1))
        .run(second, more.get(2), more.get(3), more.get(4), more.get(5));
    Random random = new Random(1);
    for (int round = 0; round < 30; round++) {
      int[] t = random.ints(11, 0, 4).toArray();
      ReconfigurationPlan plan =
          plan(
              new BootNode(spare, t[0], t[0] + 1),
              new ShutdownNode(first, t[1], t[1] + 1),
              new MigrateVM(web, first, second, t[2], t[2] + 1),
              new MigrateVM(db, second, spare, t[3], t[3] + 2),
              new BootVM(more.get(0), second, t[4], t[4] + 1),
              new ResumeVM(more.get(1), first, second, t[5], t[5] + 1),
              new SuspendVM(more.get(2), second, second, t[6], t[6] + 1),
              new KillVM(more.get(3), second, t[7], t[7] + 1),
              new ShutdownVM(more.get(4), second, t[8], t[8] + 1),
              new Allocate(more.get(5), second, "cpu", 2, t[9], t[9]),
              new Allocate(db, second, "cpu", 1, t[10], t[10]));
      assertSameDependencies(plan, read(write("plan.json", plan)).value());
    }
  }

  @Test
  public void translatesEveryConstraint() {
    Set<VM> both = new LinkedHashSet<>(List.of(web, db));
    Set<org.btrplace.model.Node> one = Set.of(second);
    Collection<Collection<VM>> vmGroups = List.of(List.of(web), List.of(db));
    Collection<Collection<org.btrplace.model.Node>> nodeGroups =
        List.of(List.of(first), List.of(second));
    Imported imported =
        read(
            write(
                "instance.json",
                instance(
                    new Running(web),
                    new Ready(web),
                    new Sleeping(web),
                    new Killed(db),
                    new Online(first),
                    new Offline(second),
                    new Ban(web, one),
                    new Fence(db, one),
                    new Spread(both, true),
                    new Gather(both, false),
                    new Lonely(both, true),
                    new Among(both, nodeGroups),
                    new Split(vmGroups),
                    new SplitAmong(vmGroups, nodeGroups),
                    new Root(web),
                    new Quarantine(first),
                    new MaxOnline(one, 1, true),
                    new RunningCapacity(one, 2),
                    new ResourceCapacity(one, "cpu", 3),
                    new Overbook(first, "cpu", 1.15),
                    new Preserve(db, "cpu", 3),
                    new NoDelay(web),
                    new Seq(List.of(db, web)),
                    new Serialize(both),
                    new Precedence(db, web),
                    new Sync(both),
                    new Deadline(web, "+01:02:03"))));
    Trial trial = ORACLE.bind(imported.value(), "instance");
    assertThat(imported.omissions()).isEmpty();
    assertThat(
            trial.uses().stream()
                .map(
                    use ->
                        use.describe(trial.schedule()).replace("vm#", "v").replace("node#", "n")))
        .containsExactlyInAnyOrder(
            "discrete running(v0)",
            "discrete ready(v0)",
            "discrete sleeping(v0)",
            "discrete killed(v1)",
            "discrete online(n0)",
            "discrete offline(n1)",
            "discrete ban(v0, {n1})",
            "discrete fence(v1, {n1})",
            "continuous spread({v0, v1})",
            "discrete gather({v0, v1})",
            "continuous lonely({v0, v1})",
            "discrete among({v0, v1}, {{n0}, {n1}})",
            "discrete split({{v0}, {v1}})",
            "discrete splitAmong({{v0}, {v1}}, {{n0}, {n1}})",
            "continuous root(v0)",
            "continuous quarantine(n0)",
            "continuous maxOnline({n1}, 1)",
            "discrete runningCapacity({n1}, 2)",
            "discrete resourceCapacity({n1}, cpu, 3)",
            "continuous overbook(n0, cpu, 115)",
            "discrete preserve(v1, cpu, 3)",
            "continuous noDelay(v0)",
            "continuous seq([v1, v0])",
            "continuous serialize({v0, v1})",
            "continuous precedence(v1, v0)",
            "continuous sync({v0, v1})",
            "continuous deadline(v0, 3723)");
  }

  @Test
  public void readsNamesResourcesAndTheGoal() {
    NamingService<VM> names = NamingService.newVMNS();
    names.register(db, "données");
    model.attach(names);
    model.getAttributes().put(db, "suspend", 7);
    model.getAttributes().put(web, "migrate", 3);
    Imported imported = read(write("instance.json", instance(new Sleeping(db))));
    assertThat(imported.value().nodes())
        .extracting(Node::capacity)
        .containsExactly(Map.of("cpu", 8L), Map.of("cpu", 4L));
    assertThat(imported.value().vms())
        .containsExactly(
            new Vm("vm#0", VmState.RUNNING, "node#0", Map.of("cpu", 1L)),
            new Vm("données", VmState.RUNNING, "node#1", Map.of("cpu", 2L)));
    assertThat(imported.value().plan())
        .containsExactly(Action.of(ActionKind.SUSPEND, "données", 0, 7));
    assertThat(requireNonNull(imported.goal()).vmDurations())
        .isEqualTo(Map.of("vm#0", 3L, "données", 7L));
  }

  @Test
  public void namesWhatItDoesNotModel() throws IOException {
    model.getAttributes().put(web, "owner", "me");
    Path instance =
        write(
            "instance.json",
            instance(
                new Root(db),
                new Deadline(db, "23:00:00"),
                new Overbook(first, "cpu", 1.255),
                new Running(web)));
    Files.writeString(instance, Files.readString(instance).replace("\"root\"", "\"myOwn\""));
    MigrateVM migration = new MigrateVM(web, first, second, 0, 2, 1000);
    migration.addEvent(Hook.PRE, new AllocateEvent(web, "gpu", 1));
    migration.addEvent(Hook.POST, new AllocateEvent(db, "cpu", 1));
    migration.addEvent(Hook.POST, new AllocateEvent(db, "cpu", 3));
    migration.addEvent(Hook.POST, new SubstitutedVMEvent(web, model.newVM()));
    Imported imported = read(instance, write("plan.json", plan(migration)));
    assertThat(String.join("\n", imported.omissions()))
        .contains(
            "owner",
            "myOwn at",
            "+hh:mm:ss",
            "rounded up",
            "bandwidths",
            "gpu=1",
            "overlap another",
            "substitutedVM",
            "by a copy");
    assertThat(imported.value().plan())
        .extracting(Action::kind)
        .containsExactly(ActionKind.MIGRATE, ActionKind.ALLOCATE);
    assertThat(imported.value().constraints())
        .extracting(Constraint::name)
        .containsExactly("overbook");
  }

  @Test
  public void makesWaitersWaitForHookedAllocations() {
    model.attach(new ShareableResource("mem", 8, 4));
    MigrateVM leaving = new MigrateVM(db, second, first, 0, 1);
    leaving.addEvent(Hook.POST, new AllocateEvent(db, "cpu", 1));
    leaving.addEvent(Hook.PRE, new AllocateEvent(db, "mem", 4));
    MigrateVM arriving = new MigrateVM(web, first, second, 1, 2);
    arriving.addEvent(Hook.PRE, new AllocateEvent(web, "cpu", 2));
    List<Action> actions = read(write("plan.json", plan(leaving, arriving))).value().plan();
    assertThat(actions).as("an event that restates a demand is no action").hasSize(4);
    Action migration =
        actions.stream()
            .filter(action -> action.start() == 1 && action.end() == 2)
            .findFirst()
            .orElseThrow();
    assertThat(requireNonNull(migration.after()).stream().map(actions::get).map(Namer::describe))
        .containsExactlyInAnyOrder(
            "migrate vm#1 to node#0 [0,1)",
            "allocate vm#1 cpu=1 [1,1)",
            "allocate vm#0 cpu=2 [1,1)");
  }

  @Test
  public void doesNotTakeAnEventForADelayedAction() {
    Path instance = write("instance.json", instance(new NoDelay(db), new NoDelay(web)));
    MigrateVM onTime = new MigrateVM(db, second, first, 0, 1);
    onTime.addEvent(Hook.POST, new AllocateEvent(db, "cpu", 1));
    MigrateVM late = new MigrateVM(web, first, second, 1, 2);
    late.addEvent(Hook.POST, new AllocateEvent(web, "cpu", 2));
    Imported imported = read(instance, write("plan.json", plan(onTime, late)));
    assertThat(imported.value().constraints()).map(c -> c.args().get(0)).containsExactly("vm#0");
    assertThat(imported.omissions()).singleElement().asString().contains("not checked", "noDelay");
  }

  @Test
  public void noticesAFurtherKeyInEveryObjectWithFixedKeys() throws IOException {
    model.attach(NamingService.newVMNS());
    MigrateVM migration = new MigrateVM(web, first, second, 0, 1);
    migration.addEvent(Hook.POST, new AllocateEvent(web, "cpu", 2));
    Path instance = write("instance.json", instance(new Root(db)));
    Path plan = write("plan.json", plan(migration));
    assertThat(read(instance, plan).omissions()).isEmpty();
    Map<Path, List<String>> places =
        Map.of(
            instance,
                List.of(
                    "",
                    "/model",
                    "/model/mapping",
                    "/model/mapping/onlineNodes/0",
                    "/model/attributes",
                    "/model/views/0",
                    "/model/views/1",
                    "/constraints/0",
                    "/objective"),
            plan,
                List.of("", "/origin", "/origin/mapping", "/actions/0", "/actions/0/hooks/post/0"));
    for (Path file : places.keySet()) {
      String clean = Files.readString(file);
      for (String place : places.get(file)) {
        JsonNode json = new ObjectMapper().readTree(clean);
        ((ObjectNode) json.at(place)).put("remark", 1);
        Files.writeString(file, json.toString());
        assertThat(read(instance, plan).omissions())
            .as(place)
            .singleElement()
            .asString()
            .startsWith("unknown keys, ignored: " + file)
            .endsWith("remark");
      }
      Files.writeString(file, clean);
    }
  }

  /** Asserts that nothing is violated, and returns what was not checked, without its position. */
  private List<String> notChecked(ReconfigurationPlan plan, SatConstraint... constraints) {
    Imported imported =
        read(write("instance.json", instance(constraints)), write("plan.json", plan));
    assertThat(ORACLE.judge(ORACLE.bind(imported.value(), "plan")).violations()).isEmpty();
    return imported.notChecked().stream()
        .map(rule -> rule.constraint().replaceFirst(" at .*", ""))
        .toList();
  }

  @Test
  public void doesNotCheckWhatReadsAnAllocationThatIsLeftOut() {
    assertThat(
            notChecked(plan(new Allocate(db, second, "gpu", 1, 0, 1)), new Preserve(db, "gpu", 1)))
        .containsExactly("preserve");
    assertThat(
            notChecked(
                plan(
                    new Allocate(db, second, "cpu", 3, 0, 2),
                    new Allocate(db, second, "cpu", 4, 1, 3)),
                new Preserve(db, "cpu", 4),
                new Preserve(web, "cpu", 1),
                new ResourceCapacity(Set.of(second), "cpu", 3),
                new Root(db)))
        .containsExactlyInAnyOrder("capacity of cpu on node#1", "preserve", "resourceCapacity");
  }

  @Test
  public void doesNotBlameANodeForAnImageThatLeftIt() {
    assertThat(notChecked(plan(new SuspendVM(web, first, second, 0, 1)), new Sleeping(web)))
        .isEmpty();
    assertThat(
            notChecked(
                plan(new SuspendVM(web, first, second, 0, 1), new ShutdownNode(first, 1, 2)),
                new Sleeping(web),
                new Offline(first)))
        .containsExactlyInAnyOrder("noVMsOnOfflineNodes for the image of vm#0", "sleeping");
  }

  @Test
  public void namesARatioThatRoundingLoosens() {
    model.attach(new ShareableResource("mem", 1_000, 1));
    assertThat(notChecked(plan(), new Overbook(first, "cpu", 1.255))).isEmpty();
    assertThat(notChecked(plan(), new Overbook(first, "mem", 1.255))).containsExactly("overbook");
  }

  @Test
  public void aReinstantiationIsOneMigration() {
    VM copy = model.newVM();
    BootVM boot = new BootVM(copy, first, 1, 2);
    boot.addEvent(Hook.PRE, new SubstitutedVMEvent(db, copy));
    ReconfigurationPlan plan =
        plan(new ForgeVM(copy, 0, 1), boot, new ShutdownVM(db, second, 2, 3));
    assertThat(violated(plan)).containsExactly("cloning");
    model.getAttributes().put(db, "clone", true);
    model.getAttributes().put(db, "template", "small");
    assertThat(violated(plan, new Quarantine(second))).containsExactly("quarantine");
    assertThat(notChecked(plan, new Running(db), new Running(copy), new Root(web)))
        .containsExactly("running");
    assertThat(read(write("plan.json", plan)).value().plan())
        .containsExactly(
            Action.of(ActionKind.MIGRATE, "vm#1", "node#0", 1, 3)
                .withAfter(List.of())
                .withAttributes(Map.of("copy", Map.of("forging", 1, "booting", 1))));
  }

  @Test
  public void judgesMigrationsOnTheNetworkView() {
    Network network = new Network();
    var core = network.newSwitch();
    var edge = network.newSwitch(500);
    network.connect(1000, core, edge);
    network.connect(1000, core, first);
    network.connect(1000, edge, second);
    model.attach(network);
    model.getAttributes().put(web, "memUsed", 1000);
    model.getAttributes().put(db, "memUsed", 1000);
    MigrateVM there = new MigrateVM(web, first, second, 0, 18, 500);
    assertThat(notChecked(plan(there, new MigrateVM(db, second, first, 18, 36, 500)))).isEmpty();
    assertThat(violated(plan(there, new MigrateVM(db, second, first, 17, 35, 500))))
        .containsExactly("network");
    assertThat(violated(plan(new MigrateVM(web, first, second, 0, 17, 500))))
        .containsExactly("network");

    model.getAttributes().put(web, "coldDirtyRate", 3.0);
    assertThat(notChecked(plan(new MigrateVM(web, first, second, 0, 19, 500))))
        .containsExactly("the duration of the migration of vm#0");
    network.connect(1000, core, second);
    assertThat(notChecked(plan(there))).containsExactly("network");
  }

  private List<String> violated(ReconfigurationPlan plan, SatConstraint... constraints) {
    Imported imported =
        read(write("instance.json", instance(constraints)), write("plan.json", plan));
    return ORACLE.judge(ORACLE.bind(imported.value(), "plan")).violations().stream()
        .map(violation -> violation.use().rule().name())
        .toList();
  }

  @Test
  public void aResourceIsNeitherLostNorReplaced() throws IOException {
    model.attach(new ShareableResource("mem", 8, 1));
    Path file = write("plan.json", plan());
    String clean = Files.readString(file);
    Files.writeString(file, clean.replace("shareableResource", "sharableResource"));
    assertThat(read(file).notChecked())
        .extracting(NotChecked::constraint)
        .containsExactlyInAnyOrder("capacity of cpu", "capacity of mem");
    Files.writeString(file, clean.replace("mem", "cpu"));
    assertThatThrownBy(() -> read(file)).hasMessageContaining("an earlier view has this resource");
  }

  @Test
  public void refusesAPlanWithAnotherInstance() {
    Path instance = write("instance.json", instance());
    model.getMapping().addReadyVM(web);
    Path plan = write("plan.json", plan());
    assertThatThrownBy(() -> read(instance, plan))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("does not start from the mapping of");
  }

  @DataProvider
  Object[][] mistakes() {
    return new Object[][] {
      {"\"to\":1", "\"to\":9", "actions[0].to: the mapping has no node 9"},
      {"\"from\":0", "\"from\":1", "vm#0 starts on node#0, not on node#1"},
      {"\"end\":2", "\"end\":\"2\"", "actions[0].end: found \"2\""},
      {"\"end\":2", "\"end\":0", "starts at 0 and ends at 0"},
      {"migrateVM", "teleport", "unknown action 'teleport'"},
      {"\"mapping\"", "\"map\"", "origin.map: \"map\" is not a key that BtrPlace writes here"},
      {"\"hooks\"", "\"events\"", "Did you mean \"hooks\"?"},
      {"\"end\":2", "\"end\":2,\"End\":3", "Did you mean \"end\"?"},
      {"\"runningVMs\"", "\"running\"", "Did you mean \"runningVMs\"?"},
      {"\"end\":2", "\"end\":null", "the key \"end\" is missing"},
      {"\"end\":2", "\"end\":2,,", "not valid JSON"},
      {"\"end\":2", "\"end\":" + "[".repeat(100), "too deeply nested"},
    };
  }

  @Test(dataProvider = "mistakes")
  public void saysWhatIsWrong(String right, String wrong, String message) throws IOException {
    Path file = write("plan.json", plan(new MigrateVM(web, first, second, 0, 2)));
    Files.writeString(file, Files.readString(file).replace(right, wrong));
    assertThatThrownBy(() -> read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message)
        .hasMessageContaining("\n");
  }

  @Test
  public void refusesACutArchiveAndLeavesCasesAlone() throws IOException {
    Path file = write("plan.json.gz", plan());
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 40));
    assertThatThrownBy(() -> read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("is whole");
    assertThat(
            BtrPlaceFile.read(
                Files.writeString(
                    FOLDER.resolve("case.json"), "{\"constraints\": [], \"format\": 1}")))
        .isEmpty();
  }

  private static void assertSameDependencies(ReconfigurationPlan plan, Case value) {
    List<org.btrplace.plan.event.Action> theirs = List.copyOf(plan.getActions());
    for (int i = 0; i < theirs.size(); i++) {
      assertThat(value.plan().get(i).start()).isEqualTo(theirs.get(i).getStart());
      assertThat(
              requireNonNull(value.plan().get(i).after()).stream()
                  .filter(other -> other < theirs.size())
                  .map(theirs::get))
          .containsExactlyInAnyOrderElementsOf(plan.getDirectDependencies(theirs.get(i)));
    }
  }

  private Instance instance(SatConstraint... constraints) {
    return new Instance(model, List.of(constraints), new MinMTTR());
  }

  private ReconfigurationPlan plan(org.btrplace.plan.event.Action... actions) {
    ReconfigurationPlan plan = new DefaultReconfigurationPlan(model);
    Stream.of(actions).forEach(plan::add);
    return plan;
  }

  private static Path write(String name, Instance instance) {
    JSON.write(instance, FOLDER.resolve(name).toFile());
    return FOLDER.resolve(name);
  }

  private static Path write(String name, ReconfigurationPlan plan) {
    JSON.write(plan, FOLDER.resolve(name).toFile());
    return FOLDER.resolve(name);
  }

  private static Imported read(Path... files) {
    Collection<Imported> cases =
        BtrPlaceFile.combine(
                Stream.of(files).map(file -> BtrPlaceFile.read(file).orElseThrow()).toList())
            .values();
    assertThat(cases).hasSize(1);
    return cases.iterator().next();
  }
}
