package dev.placecheck.testng;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.SchedulerAdapter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Describes one campaign. A {@link CstrTest} method calls {@link #fuzz}, {@link #replay} or both;
 * all else has a default. Relative paths start at the working directory, which under Maven is the
 * module's folder. A wrong value fails the test with a {@link BadInputException}.
 */
public final class TestCampaign {
  final SchedulerRequest scheduler = new SchedulerRequest();
  final CampaignLimits limits = new CampaignLimits();
  final List<String> specs = new ArrayList<>();
  final List<String> functions = new ArrayList<>();
  final List<Path> replays = new ArrayList<>();
  @Nullable CampaignFuzzer fuzzer;
  @Nullable List<String> expected;
  @Nullable Path baseline;
  @Nullable String nameInBaseline;

  /** The user's own line, for the stack trace of a failure. */
  @Nullable StackTraceElement origin;

  TestCampaign() {}

  /** Makes the campaign generate cases, and returns the settings for them. */
  public CampaignFuzzer fuzz() {
    origin = new Throwable().getStackTrace()[1];
    if (fuzzer == null) {
      fuzzer = new CampaignFuzzer();
    }
    return fuzzer;
  }

  /** Returns the settings that say when to stop. */
  public CampaignLimits limits() {
    return limits;
  }

  /**
   * Chooses a scheduler whose adapter is a service on the test class path. The default is {@code
   * btrplace}, in the version that the class path has.
   *
   * @param name {@code NAME[@VERSION]}
   */
  public TestCampaign scheduler(String name) {
    scheduler.name = name;
    scheduler.adapter = null;
    return this;
  }

  /**
   * Tests the scheduler behind an adapter of your own, or behind one that you have configured, as
   * in {@code new BtrPlaceAdapter().with(mapping)}.
   */
  public TestCampaign scheduler(SchedulerAdapter adapter) {
    scheduler.name = adapter.name();
    scheduler.adapter = adapter;
    return this;
  }

  /** Sets one of the adapter's own options, such as BtrPlace's {@code repair}. */
  public TestCampaign option(String name, String value) {
    scheduler.options.put(name, value);
    return this;
  }

  /** Chooses what the scheduler is asked. The default is {@link Mode#PINNED}. */
  public TestCampaign mode(Mode mode) {
    scheduler.mode = mode;
    return this;
  }

  /**
   * In {@link Mode#FREE}, also checks the late and stopped executions of each plan that the
   * scheduler returns.
   */
  public TestCampaign interruptPlans() {
    scheduler.interrupt = true;
    return this;
  }

  /**
   * Turns on Java assertions in the scheduler, where they are otherwise off even under {@code -ea}.
   * A class reads its status once in a JVM, so add {@link #isolate} if other campaigns use the same
   * scheduler without them.
   */
  public TestCampaign enableAssertions() {
    scheduler.assertions = true;
    return this;
  }

  /**
   * Runs the scheduler in worker JVMs, as the command line does. A hang, an exit or a full heap
   * then costs one case, but breakpoints do not work. The scheduler must be chosen by its name.
   */
  public TestCampaign isolate() {
    scheduler.isolated = true;
    return this;
  }

  /**
   * Adds specs to the catalogue.
   *
   * @param places each a {@code .spec} file or a folder of them: a path or, if there is no such
   *     path, the name of a resource on the class path
   */
  public TestCampaign specs(String... places) {
    specs.addAll(List.of(places));
    return this;
  }

  /**
   * Lets specs call the {@link dev.placecheck.oracle.SpecFunction} methods of those packages and
   * their subpackages.
   */
  public TestCampaign functions(String... packages) {
    functions.addAll(List.of(packages));
    return this;
  }

  /**
   * Puts saved cases to the scheduler, before any generated one. A case fails the test if it shows
   * a defect or gets no answer; one with {@code expect} fails it only by getting something else. A
   * file that a run saved supplies the mode and the true-or-false options that are not set here.
   *
   * @param files the paths of {@code .json} or {@code .jsonl} files
   */
  public TestCampaign replay(String... files) {
    origin = new Throwable().getStackTrace()[1];
    Arrays.stream(files).map(Path::of).forEach(replays::add);
    return this;
  }

  /**
   * States that the generated cases show a known defect, so that the test fails when it is gone.
   *
   * <p>With no argument, any defect will do. Otherwise each argument must match a finding, a
   * finding that matches none fails the test, and {@link CampaignLimits#failures} is ignored.
   *
   * @param ids each the id of a finding, or its start up to a hyphen, such as {@code
   *     lonely-continuous-crash}
   */
  public TestCampaign expectDefect(String... ids) {
    if (expected == null) {
      expected = new ArrayList<>();
    }
    expected.addAll(List.of(ids));
    return this;
  }

  /**
   * Compares findings with a baseline, so that only new and returned ones fail the test. The
   * baseline's cases are replayed first, and {@link CampaignLimits#failures} is ignored.
   *
   * @param folder as for the command line's {@code --baseline}; a missing one is empty
   */
  public TestCampaign baseline(String folder) {
    baseline = Path.of(folder);
    return this;
  }

  /**
   * Like {@link #baseline(String)}, where adapters of one name but different behaviour share it.
   *
   * @param schedulerName what the baseline calls this one, in place of its adapter's name
   */
  public TestCampaign baseline(String folder, String schedulerName) {
    nameInBaseline = schedulerName;
    return baseline(folder);
  }

  /** Returns a fixed word, since it becomes part of the test's name in reports. */
  @Override
  public String toString() {
    return "campaign";
  }
}
