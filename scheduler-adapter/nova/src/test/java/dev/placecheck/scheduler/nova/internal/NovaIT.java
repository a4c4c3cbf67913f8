package dev.placecheck.scheduler.nova.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.finding.KeyGroup;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.RunLimits;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.Run;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.conform.internal.Conformance;
import dev.placecheck.conform.internal.Requirement;
import dev.placecheck.fuzzer.internal.FuzzSettings;
import dev.placecheck.fuzzer.internal.Range;
import dev.placecheck.isolation.internal.SchedulerChoice;
import dev.placecheck.isolation.internal.Schedulers;
import dev.placecheck.model.Action;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.model.Label;
import dev.placecheck.model.Node;
import dev.placecheck.model.NodeState;
import dev.placecheck.model.Vm;
import dev.placecheck.model.VmState;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerSettings;
import dev.placecheck.scheduler.internal.Remarking;
import dev.placecheck.specs.internal.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Campaigns on the real Nova, which {@code placecheck fetch nova} must have fetched. */
public class NovaIT {
  private static final Oracle ORACLE = Catalogue.oracle();
  private static final String EXAMPLE = "../../examples/nova";
  private static final String ALL_FILTERS =
      "available_filters = nova.scheduler.filters.all_filters";

  private static Scheduler open(Map<String, String> options) {
    return Schedulers.isolated(SchedulerChoice.parse("nova", List.of(), options));
  }

  private static RunResult fuzz(
      Map<String, String> options, FuzzSettings settings, long tests, String... constraints) {
    Setup setup = Setup.of("nova", options, Mode.PINNED);
    RunLimits limits = RunLimits.of(tests, null, null, false);
    try (Scheduler nova = open(options)) {
      Job job = Job.of(setup, List.of(constraints), settings, 1, limits);
      return new Run(setup.examiner(ORACLE, nova), job).execute(2);
    }
  }

  private static RunResult fuzz(Map<String, String> options, long tests, String... constraints) {
    return fuzz(options, FuzzSettings.defaults(), tests, constraints);
  }

  private static void assertClean(CampaignResult campaign, long tests) {
    assertThat(campaign.count(Label.SUCCESS)).as(campaign.constraint()).isEqualTo(tests);
    assertThat(Math.min(campaign.holds(), campaign.violated()))
        .as("the rarer verdict of %s", campaign.constraint())
        .isGreaterThan(tests / 4);
  }

  /** Returns the options that name a new nova.conf, and a module beside it. */
  private static Map<String, String> site(String conf, String module) throws IOException {
    Path folder = Files.createTempDirectory(Path.of("target"), "my site");
    Files.writeString(folder.resolve("site_filters.py"), module);
    Path file = Files.writeString(folder.resolve("nova.conf"), conf);
    return new HashMap<>(Map.of("conf", file.toString(), "filters", folder.toString()));
  }

  @Test
  public void spreadIsCleanOnTenThousandCases() {
    assertClean(fuzz(Map.of(), 10_000, "spread").campaigns().get(0), 10_000);
  }

  @Test
  public void theFindingsAreThoseInTheDocs() {
    String names =
        "noVMsOnOfflineNodes spread gather ban fence runningCapacity maxServerPerHost maxIoOpsPerHost sameHost";
    RunResult result = fuzz(Map.of(), 1000, names.split(" "));
    assertThat(result.campaigns())
        .hasSize(9)
        .filteredOn(campaign -> !Set.of("gather", "sameHost").contains(campaign.constraint()))
        .allSatisfy(campaign -> assertClean(campaign, 1000));
    assertThat(result.findings())
        .extracting(Finding::diagnosis)
        .extracting(
            found -> found.constraint() + " " + found.label() + " " + found.example().vms().size())
        .containsOnly("gather over-filtering 1", "sameHost under-filtering 3");
  }

  @Test
  public void hintsMeetBothSpecs() {
    assertThat(fuzz(Map.of("hints", "true"), 1000, "spread", "gather").campaigns())
        .hasSize(2)
        .allSatisfy(campaign -> assertClean(campaign, 1000));
  }

  @Test
  public void novasDefaultLimitsRaiseNoAlarmOnCrowdedHosts() {
    FuzzSettings.Builder crowded = new FuzzSettings.Builder();
    crowded.vms = Range.exactly(300);
    crowded.nodes = Range.exactly(2);
    assertThat(fuzz(Map.of(), crowded.build(), 50, "ban").campaigns().get(0).count(Label.SUCCESS))
        .isEqualTo(50);
  }

  @Test
  public void theFaultyExampleFilterIsCaughtAndShrunk() {
    RunResult result =
        fuzz(Map.of("conf", EXAMPLE + "/nova.conf", "filters", EXAMPLE), 300, "spread");
    assertThat(result.findings())
        .isNotEmpty()
        .allSatisfy(
            finding -> {
              assertThat(finding.diagnosis().label()).isEqualTo(Label.UNDER_FILTERING);
              assertThat(finding.diagnosis().example().vms()).hasSize(2);
            });
  }

  @Test
  public void everyOtherStockFilterLetsTheCasesThrough() throws IOException {
    String conf =
        """
        [filter_scheduler]
        enabled_filters = AllHostsFilter,ComputeFilter,ServerGroupAntiAffinityFilter,
          AggregateImagePropertiesIsolation,AggregateMultiTenancyIsolation,NumInstancesFilter,
          AggregateTypeAffinityFilter,AvailabilityZoneFilter,IoOpsFilter,IsolatedHostsFilter,
          JsonFilter,MetricsFilter,NUMATopologyFilter,PciPassthroughFilter,SimpleCIDRAffinityFilter
        max_instances_per_host = 1
        """;
    assertClean(fuzz(site(conf, ""), 200, "spread").campaigns().get(0), 200);
  }

  @Test
  public void aFilterMayPrintAndItsExceptionIsACrash() throws IOException {
    String module =
        """
        from nova.scheduler import filters

        class Noisy(filters.BaseHostFilter):
            def host_passes(self, host, request):
                print("looking at", host, flush=True)
                return request.instance_group.policy
        """;
    Map<String, String> options =
        site(
            "[filter_scheduler]\navailable_filters = site_filters.Noisy\nenabled_filters = Noisy",
            module);
    options.put("claims", "spread");
    RunResult result = fuzz(options, 100, "spread");
    assertThat(result.campaigns().get(0).count(Label.SUCCESS)).isPositive();
    assertThat(result.campaigns().get(0).keys())
        .extracting(KeyGroup::key)
        .anySatisfy(key -> assertThat(key).contains("AttributeError", "site_filters.host_passes"));
  }

  private static Answer boot(Scheduler nova, NodeState destination) {
    Case boot =
        new Case(
            List.of(
                new Node("N1", NodeState.ONLINE, Map.of()), new Node("N2", destination, Map.of())),
            List.of(new Vm("VM1", VmState.READY, null, Map.of())),
            List.of(Action.of(ActionKind.BOOT_VM, "VM1", "N2", 0, 1)),
            List.of());
    return nova.ask(Question.of(Mode.PINNED, boot, Duration.ofMinutes(1)));
  }

  @Test
  public void aFilterDecidesOnAllocationCandidates() throws IOException {
    String module =
        """
        from nova.scheduler import filters

        class Candidates(filters.BaseHostFilter):
            def host_passes(self, host, request):
                (only,) = host.allocation_candidates
                (provider,) = only["mappings"][""]
                assert provider == host.uuid
                assert only["allocations"][provider]["resources"]["VCPU"] == request.vcpus
                if host.service["disabled"]:
                    host.allocation_candidates = []
                return True
        """;
    String conf =
        "[filter_scheduler]\navailable_filters = site_filters.Candidates\nenabled_filters = Candidates";
    try (Scheduler nova = open(site(conf, module))) {
      assertThat(boot(nova, NodeState.ONLINE)).isEqualTo(new Answer.Accepted());
      assertThat(boot(nova, NodeState.OFFLINE))
          .isEqualTo(new Answer.Refused("Candidates does not pass the host"));
    }
  }

  @Test
  public void aRefusalNamesEveryFilterThatRefuses() throws IOException {
    String module =
        """
        from nova.scheduler import filters

        class Trusting(filters.BaseHostFilter):
            def host_passes(self, host, request):
                assert not host.service["disabled"]
                return True

        class Second(filters.BaseHostFilter):
            def host_passes(self, host, request):
                return not host.service["disabled"]
        """;
    String conf =
        """
        [filter_scheduler]
        available_filters = nova.scheduler.filters.all_filters
        available_filters = site_filters.Trusting
        available_filters = site_filters.Second
        enabled_filters = ComputeFilter,Trusting,JsonFilter,Second,SameHostFilter
        """;
    try (Scheduler nova = open(site(conf, module))) {
      assertThat(((Remarking) nova).usersParts())
          .containsExactly("Trusting", "JsonFilter", "Second");
      assertThat(nova.facts()).containsOnlyKeys("version", "placement", "filters");
      assertThat(boot(nova, NodeState.OFFLINE))
          .isEqualTo(
              new Answer.Refused(
                  "ComputeFilter does not pass the host; Second does not pass the host"));
      assertThat(
              ((Remarking) nova)
                  .partsBehind(((Answer.Refused) boot(nova, NodeState.OFFLINE)).reason()))
          .containsExactly("ComputeFilter", "Second");
    }
  }

  @Test
  public void novasDefaultFiltersAreNotTheUsers() throws IOException {
    for (Map<String, String> options : List.of(Map.<String, String>of(), site("[DEFAULT]", ""))) {
      try (Scheduler nova = open(options)) {
        assertThat(((Remarking) nova).usersParts()).isEmpty();
      }
    }
  }

  @Test
  public void theDialectFollowsTheEnabledFilters() throws IOException {
    try (Scheduler nova =
        open(site("[filter_scheduler]\r\nenabled_filters = ComputeFilter\r\n", ""))) {
      assertThat(nova.dialect().constraints())
          .containsOnlyKeys("noVMsOnOfflineNodes", "ban", "providerCapacity", "providerTree");
    }
  }

  @DataProvider
  Object[][] badConfigurations() {
    return new Object[][] {
      {"enabled_filters = ComputeFilter", "Correct the file"},
      {"[filter_scheduler]\nenabled_filters = Mine\n" + ALL_FILTERS, "Name its class in"},
      {"[filter_scheduler]\navailable_filters = absent.Mine", "No module named 'absent'"},
      {"[filter_scheduler]\navailable_filters = site_filters.Mine", "Mine cannot be found\n"},
      {"\uFEFF[filter_scheduler]", "byte-order mark"},
    };
  }

  @Test(dataProvider = "badConfigurations")
  public void aBadConfigurationIsExplained(String conf, String message) throws IOException {
    Map<String, String> options = site(conf, "");
    assertThatThrownBy(() -> open(options))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("Traceback");
  }

  @Test
  public void theAdapterConforms() {
    List<Requirement> checks = new ArrayList<>();
    try (Scheduler nova = open(Map.of())) {
      Conformance.check(ORACLE, nova, nova.modes(), Duration.ofMinutes(1), checks::add);
    }
    assertThat(checks).hasSizeGreaterThan(5).noneMatch(Requirement::hasFailed);
  }

  @Test
  public void aPythonWithoutNovaIsNamed() throws IOException {
    Path python = Files.createTempFile(Path.of("target"), "python", "");
    Files.writeString(python, "#!/bin/sh\nexec python3 -E -S \"$@\"\n");
    assertThat(python.toFile().setExecutable(true)).isTrue();
    SchedulerSettings settings = new SchedulerSettings(null, Map.of("python", python.toString()));
    assertThatThrownBy(() -> new NovaAdapter().open(settings))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("cannot import Nova", "placecheck fetch nova");
  }
}
