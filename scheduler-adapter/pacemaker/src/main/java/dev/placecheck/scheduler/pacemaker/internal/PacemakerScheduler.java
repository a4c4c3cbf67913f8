package dev.placecheck.scheduler.pacemaker.internal;

import dev.placecheck.model.ActionKind;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.SearchClaims;
import dev.placecheck.model.Support;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.AttributeMapping;
import dev.placecheck.scheduler.CommandLineTool;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs {@code crm_simulate} once for each question. */
final class PacemakerScheduler implements Scheduler {
  private static final String GRAPH = "graph.xml";
  private static final List<String> ARGUMENTS =
      List.of("--xml-file", "cib.xml", "--run", "--save-graph", GRAPH);
  private static final String SCHEMA = "pacemaker-3.0";

  private final Map<String, String> properties;
  private final Map<String, String> defaults;
  private final AttributeMapping mapping;
  private final boolean validates;
  private final CommandLineTool tool;
  private final String version;

  PacemakerScheduler(SchedulerSettings settings) {
    settings.allowOnly("prefix", "properties", "defaults", "mapping", "validate");
    // A watchdog lets it fence a failed node with no device.
    properties =
        pairs(
            settings,
            "properties",
            Map.of(
                "placement-strategy",
                "utilization",
                "have-watchdog",
                "true",
                "enable-startup-probes",
                "false"));
    defaults = pairs(settings, "defaults", Map.of("allow-migrate", "true"));
    mapping =
        new AttributeMapping(
            settings,
            getClass(),
            "(nodes/attributes|vms/meta)/[^/]+|vms/location/.+",
            "Use /attributes/NAME for nodes, and /location/RULE or /meta/NAME for VMs.");
    // A user's mapping may give what only the schema would refuse.
    validates = settings.flag("validate") || settings.options().containsKey("mapping");
    Path program = settings.installed("pacemaker", "sbin/crm_simulate");
    String schemas = program.resolveSibling("../share/pacemaker").normalize().toString();
    tool =
        new CommandLineTool(
            program, Map.of("PCMK_schema_directory", schemas, "CIB_shadow_dir", "."));
    version = tool.version(settings.version());
  }

  private static Map<String, String> pairs(
      SchedulerSettings settings, String option, Map<String, String> usual) {
    Map<String, String> pairs = new TreeMap<>(usual);
    for (String pair : settings.options().getOrDefault(option, "").split("[,\\s]+", -1)) {
      if (pair.matches("[\\w-]+[=:].+")) {
        pairs.put(pair.split("[=:]", 2)[0], pair.split("[=:]", 2)[1]);
      } else if (!pair.isEmpty()) {
        throw new BadInputException(
            "scheduler option '"
                + option
                + "' has '"
                + pair
                + "'\nWrite NAME=VALUE, with commas between several.");
      }
    }
    return pairs;
  }

  @Override
  public Dialect dialect() {
    Dialect.Builder dialect =
        Dialect.builder()
            .actions(
                List.of(
                    ActionKind.BOOT_VM,
                    ActionKind.SHUTDOWN_VM,
                    ActionKind.MIGRATE,
                    ActionKind.BOOT_NODE,
                    ActionKind.SHUTDOWN_NODE))
            .vmStates(List.of(VmState.READY, VmState.RUNNING))
            .maxQuantity(Integer.MAX_VALUE)
            .attributes(mapping.attributes())
            .claims(new SearchClaims(false, null, Set.of("capacity", "spread")))
            .constraint("colocation", Support.of(Restriction.DISCRETE).directed())
            .constraint("siteColocation", Support.of(Restriction.DISCRETE).directed())
            .constraint("startOrder", Support.of(Restriction.CONTINUOUS).directed())
            .constraint("resourceGroup", Support.of(Restriction.CONTINUOUS).directed());
    Stream.concat(
            Stream.of("capacity", "noVMsOnOfflineNodes", "spread", "gather", "ban", "fence"),
            mapping.rules().stream())
        .forEach(name -> dialect.constraint(name, Support.of(Restriction.DISCRETE)));
    return dialect.build();
  }

  @Override
  public Set<Mode> modes() {
    return Set.of(Mode.PINNED, Mode.FREE);
  }

  @Override
  public Map<String, String> facts() {
    return Map.of("version", version);
  }

  @Override
  public Answer ask(Question question) {
    Cib cib = cib(question);
    return tool.run(
        Map.of("cib.xml", cib.text(validates ? SCHEMA : "none")),
        ARGUMENTS,
        GRAPH,
        question.timeLimit(),
        graph -> new GraphReader(cib, graph).answer(question.mode()));
  }

  private Cib cib(Question question) {
    return new Cib(question.about(mapping.applyTo(question.problem())), properties, defaults);
  }

  @Override
  public Optional<String> export(Question question, boolean allowed, String summary) {
    Cib cib = cib(question);
    Map<String, String> files = Map.of("cib.xml", cib.text(SCHEMA));
    List<String> check = new ArrayList<>();
    tool.run(
        files,
        ARGUMENTS,
        GRAPH,
        question.timeLimit(),
        graph -> {
          check.add(ScriptCheck.of(cib, question.mode(), allowed, graph));
          return new Answer.Accepted();
        });
    return Optional.of(
        tool.script(
                summary + "\nSeen on Pacemaker " + version + ".",
                files,
                Stream.concat(ARGUMENTS.stream(), Stream.of("--simulate")).toList())
            + String.join("", check));
  }

  /**
   * What is wrong may be a placement or a missing wait, so the script knows only today's answer.
   */
  @Override
  public void close() {
    tool.close();
  }
}
