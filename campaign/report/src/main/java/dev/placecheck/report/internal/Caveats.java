package dev.placecheck.report.internal;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.placecheck.campaign.internal.check.Omission;
import dev.placecheck.campaign.internal.check.RefusalCheck;
import dev.placecheck.campaign.internal.diff.Replies;
import dev.placecheck.campaign.internal.nightly.Comparison;
import dev.placecheck.campaign.internal.nightly.Replay;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.Doubt;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.run.StopReason;
import dev.placecheck.fuzzer.internal.Block;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Words for what limits a run's meaning: why it stopped, what it left out, and why it is
 * inconclusive.
 */
public final class Caveats {
  private static final String FITTING =
      "the spec's requires, the assumption, the settings and the scheduler's dialect together";

  private Caveats() {}

  static String of(StopReason stop) {
    return switch (stop) {
      case TESTS -> "the limit on tests";
      case FAILURES -> "the limit on failures";
      case TIME -> "the time limit";
      case TIME_WHILE_WAITING ->
          "the time limit, with questions that the scheduler had not yet answered";
      case NO_MORE_CASES -> "no more cases";
      case TIMEOUTS -> "the scheduler timed out";
      case INTERRUPTED -> "interrupted";
    };
  }

  /** Says why a campaign shows too little, or returns null if it shows enough. */
  static @Nullable String doubt(RunResult result, CampaignResult campaign) {
    Doubt doubt = result.doubt(campaign);
    long tests = campaign.tests();
    return doubt == null
        ? null
        : switch (doubt) {
          case INTERRUPTED -> "it was interrupted";
          case NO_TEST -> "it ran no test";
          case NO_CASE_FITS -> "it ran no test: no case meets " + FITTING;
          case NO_TIME -> "it ran no test: the time ran out first";
          case NO_BLOCK_FOR_THE_SHARD ->
              "it ran no test: shards are whole blocks of "
                  + Block.SIZE
                  + " tests, and none was left for this one";
          case RAN_OUT_OF_CASES ->
              "after "
                  + tests
                  + " of the tests, the generator found no more cases that meet "
                  + FITTING;
          case UNANSWERED ->
              campaign.unanswered() + " of its " + tests + " cases timed out or were unsupported";
          case NOTHING_PLACED -> "the scheduler placed no VM in its " + tests + " scenarios";
          case NOTHING_EVICTED -> "the scheduler evicted no VM in its " + tests + " scenarios";
          case ALL_HELD -> "all of its " + tests + " cases held";
          case ALL_VIOLATED -> "all of its " + tests + " cases were violated";
        };
  }

  /** Says all that makes a run inconclusive. */
  public static List<String> doubts(RunResult result) {
    List<String> doubts = new ArrayList<>();
    Map<String, List<String>> byDoubt = new LinkedHashMap<>();
    for (CampaignResult campaign : result.campaigns()) {
      String doubt = doubt(result, campaign);
      if (doubt != null) {
        byDoubt.computeIfAbsent(doubt, unused -> new ArrayList<>()).add(campaign.constraint());
      }
    }
    byDoubt.forEach(
        (doubt, names) ->
            doubts.add("Inconclusive, " + String.join(", ", names) + ": " + doubt + "."));
    result.leftOut().stream()
        .filter(Omission::grave)
        .forEach(omission -> doubts.add(doubt(omission)));
    doubts.addAll(ofTheWholeRun(result));
    return doubts;
  }

  static List<String> ofTheWholeRun(RunResult result) {
    if (result.campaigns().isEmpty()) {
      return List.of(
          "Inconclusive: "
              + (result.job().setup().compares() ? "the sides share" : "the scheduler supports")
              + " no constraint that has a spec.");
    }
    return result.allSidesCrash()
        ? List.of("Inconclusive, every side crashed on most of the cases.")
        : List.of();
  }

  static String doubt(Omission omission) {
    return "Inconclusive, "
        + omission.what()
        + " was not tested: "
        + why(omission)
        + ". Give it a spec, or name the constraints to test.";
  }

  public static String why(Omission omission) {
    String names = String.join(" and ", omission.names());
    return switch (omission.reason()) {
      case UNSUPPORTED -> "not supported by " + (names.isEmpty() ? "the scheduler" : names);
      case NO_SPEC ->
          "the scheduler declares it, but it has no spec"
              + (names.isEmpty() ? "" : " (is it " + names + "?)");
      case NO_SUCH_FORM -> "the scheduler declares it, but the spec has no such form";
      case RULED_OUT -> "the run is restricted to " + names + " constraints";
      case LACKING -> "the scheduler lacks it (" + names.replaceFirst("\\.$", "") + ")";
      case PINNED_ONLY -> "only pinned mode tests it (" + names + ")";
      case TOO_MANY_CASES -> "its attributes make too many cases for an exhaustive run";
      case NEWER -> "the run began with a release that did not have it";
      case NOT_IN_SCENARIOS ->
          "scenarios test only placement rules, and the core rules on resources";
      case NO_SHARED_RESTRICTION -> "the sides share no restriction";
      case UNLIKE_ALLOCATIONS -> "the allocations are chosen only by " + names;
    };
  }

  /** Says what else the run left out, and what it warns of. */
  static List<String> omissions(RunResult result) {
    List<String> lines = new ArrayList<>();
    String heading = result.job().setup().compares() ? "Left out, " : "Not tested, ";
    result.leftOut().stream()
        .filter(omission -> !omission.grave())
        .collect(groupingBy(Caveats::why, TreeMap::new, mapping(Omission::what, joining(", "))))
        .forEach((why, names) -> lines.add(heading + names + ": " + why + "."));
    warnings(result).forEach(warning -> lines.add("Warning: " + warning + "."));
    long open = result.counted(RefusalCheck.UNPROVED);
    if (open > 0) {
      lines.add(
          "For "
              + PlainText.count(open, "refusal")
              + ", no valid plan was found, but not every plan was tried.");
    }
    long byDesign = result.counted(RefusalCheck.BY_DESIGN);
    if (byDesign > 0) {
      lines.add(
          "For "
              + PlainText.count(byDesign, "refusal")
              + ", a valid plan exists, but none was found within the documented limit of the scheduler's search.");
    }
    long equallyWrong = result.counted(Replies.EQUALLY_WRONG);
    if (equallyWrong > 0 && result.findings().isEmpty()) {
      lines.add(
          "All sides gave the same wrong answer to "
              + PlainText.count(equallyWrong, "case")
              + "; 'placecheck fuzz' explains those.");
    }
    return lines;
  }

  static List<String> warnings(RunResult result) {
    return Stream.concat(
            result.fittedSpecs().stream()
                .map(names -> names + " is fitted to the scheduler, so a clean run shows no fix"),
            result.silentParts().stream()
                .map(
                    part ->
                        part
                            + " never decided anything: it refused no case, so the run says nothing of it"))
        .toList();
  }

  /** Says why a saved case got no answer. */
  static String why(Replay replay) {
    return switch (replay.result()) {
      case WITHDRAWN -> "it does not support " + replay.detail();
      case NOT_REACHED -> "the time ran out first";
      case TIMED_OUT -> "it timed out";
      default -> replay.detail();
    };
  }

  /** Says why, beyond the run's own doubts, "nothing new" would say too much. */
  static List<String> doubts(Comparison comparison) {
    List<String> doubts = new ArrayList<>();
    comparison
        .unanswered()
        .forEach(replay -> doubts.add("the saved case of " + replay.id() + ": " + why(replay)));
    comparison
        .newlyDropped()
        .forEach(
            replay ->
                doubts.add(
                    "the scheduler has dropped what "
                        + replay.id()
                        + " is about: "
                        + why(replay)
                        + ". Accept or record this run to settle that"));
    comparison
        .uncompared()
        .forEach(
            finding ->
                doubts.add(
                    finding.diagnosis().id()
                        + " was not compared: the run ended before it was shrunk. Resume it with more time"));
    return doubts;
  }
}
