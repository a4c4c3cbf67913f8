package dev.placecheck.report.internal;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.diff.Replies;
import dev.placecheck.campaign.internal.diff.Reply;
import dev.placecheck.campaign.internal.explain.Suspect;
import dev.placecheck.campaign.internal.finding.Defect;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.campaign.internal.job.Setup;
import dev.placecheck.campaign.internal.nightly.Comparison;
import dev.placecheck.campaign.internal.nightly.Status;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.run.Timings;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.scheduler.internal.Remark;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The summary of a run that scripts read. Keys may be added, never changed. */
public final class ReportJson {
  private static final int FORMAT = 1;
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private ReportJson() {}

  public static String write(Results results) {
    RunResult result = results.run();
    Job job = result.job();
    Setup setup = job.setup();
    ObjectNode root = MAPPER.createObjectNode().put("format", FORMAT);
    if (setup.compares()) {
      ArrayNode sides = root.putArray("sides");
      setup
          .sides()
          .forEach(
              side ->
                  sides
                      .addObject()
                      .put("name", side.name())
                      .put("scheduler", side.scheduler())
                      .putPOJO("facts", side.details(setup.choice(), result.facts())));
    } else {
      root.put("scheduler", setup.scheduler())
          .putPOJO("options", setup.options())
          .putPOJO("facts", result.facts());
    }
    Comparison comparison = results.comparison();
    root.put("mode", setup.mode().toString())
        .put("seed", job.seed())
        .put("shard", job.shard().toString())
        .put("exhaustive", job.exhaustive())
        .put("assumption", job.settings().assumption())
        .put("seconds", result.seconds())
        .put("inconclusive", comparison == null ? result.inconclusive() : comparison.inconclusive())
        .put("placecheck", result.release());
    ObjectNode leftOut = root.putObject("leftOut");
    result.leftOut().forEach(omission -> leftOut.put(omission.what(), Caveats.why(omission)));
    root.putPOJO("warnings", Caveats.warnings(result));
    put(root.putObject("time"), result.timings());
    ArrayNode campaigns = root.putArray("campaigns");
    result.campaigns().forEach(campaign -> put(campaigns.addObject(), result, campaign));
    if (!setup.compares()) {
      ArrayNode defects = root.putArray("defects");
      result.defects().forEach(defect -> put(defects.addObject(), defect));
    }
    ArrayNode listed = root.putArray(setup.compares() ? "differences" : "findings");
    result.findings().forEach(finding -> put(listed.addObject(), results, finding));
    if (comparison != null) {
      put(root.putObject("baseline"), comparison);
    }
    return root.toPrettyString() + "\n";
  }

  /** Returns one line on what the sides of a comparison make of a saved case. */
  public static String ofSaved(Outcome outcome, Diagnosis diagnosis) {
    ObjectNode root =
        MAPPER
            .createObjectNode()
            .put("differs", outcome.label().isDefect())
            .put("unanswered", DiffText.unanswered(outcome));
    if (outcome.label().isDefect()) {
      put(root.put("summary", diagnosis.explanation().sentence()), DiffText.replies(diagnosis));
    }
    return root + "\n";
  }

  private static void put(ObjectNode into, RunResult result, CampaignResult campaign) {
    into.put("constraint", campaign.constraint()).put("tests", campaign.tests());
    if (result.job().setup().compares()) {
      Column.of(result).forEach(column -> into.put(column.name(), column.count(campaign)));
      into.put("inconclusive", Caveats.doubt(result, campaign));
      return;
    }
    into.put("holds", campaign.holds())
        .put("violated", campaign.violated())
        .put("seconds", campaign.timings().seconds());
    ObjectNode labels = into.putObject("labels");
    new TreeMap<>(campaign.labels()).forEach((label, count) -> labels.put(label.toString(), count));
    into.putPOJO("counters", campaign.counters())
        .put("blamedOnCore", campaign.blamedOnCore())
        .put("stopped", Caveats.of(campaign.stop()))
        .put("inconclusive", Caveats.doubt(result, campaign));
    put(into.putObject("time"), campaign.timings());
    into.putPOJO("undecided", campaign.undecided())
        .putPOJO("unsupported", campaign.unsupported())
        .putPOJO("timeouts", campaign.timeouts().stream().map(RunFolder::fileOfTimeout).toList());
  }

  private static void put(ObjectNode into, Defect defect) {
    Diagnosis shown = defect.lead().diagnosis();
    ArrayNode suspects = into.putPOJO("findings", defect.ids()).putArray("suspects");
    for (Suspect suspect : defect.suspects()) {
      suspects
          .addObject()
          .put("class", suspect.className())
          .put("method", suspect.method())
          .put("line", suspect.line())
          .put("why", suspect.why());
    }
    into.put("reason", DefectText.reason(defect))
        .putPOJO("oddities", defect.oddities().stream().map(ReportJson::word).toList())
        .put("count", defect.count())
        .put("case", RunFolder.fileOf(shown))
        .put("summary", shown.explanation().sentence())
        .putPOJO("log", shown.explanation().log());
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static void put(ObjectNode into, Timings timings) {
    into.put("generation", timings.generation() / 1e9)
        .put("oracle", timings.oracle() / 1e9)
        .put("scheduler", timings.scheduler() / 1e9)
        .put("shrinking", timings.shrinking() / 1e9);
  }

  private static void put(ObjectNode into, Results results, Finding finding) {
    Diagnosis diagnosis = finding.diagnosis();
    Replies replies = diagnosis.explanation().replies();
    into.put("id", diagnosis.id())
        .put("constraint", diagnosis.constraint())
        .put("restriction", diagnosis.restriction().toString());
    if (replies == null) {
      into.put("label", diagnosis.label().toString());
    }
    into.put("check", diagnosis.check())
        .put("cause", ExplanationText.cause(diagnosis).toString())
        .put("count", finding.count())
        .put("case", RunFolder.fileOf(diagnosis))
        .put("standing", diagnosis.standing().toString())
        .put("summary", diagnosis.explanation().sentence());
    ArrayNode remarks = into.putArray("remarks");
    for (Remark remark : diagnosis.explanation().remarks()) {
      remarks.addObject().put("kind", word(remark.kind())).put("text", remark.text());
    }
    if (replies != null) {
      Setup setup = results.run().job().setup();
      put(into, replies);
      into.putPOJO(
          "replay",
          ExplanationText.replay(
              setup, setup.flags(), results.folder().resolve(RunFolder.fileOf(diagnosis))));
    }
    Stream.ofNullable(results.comparison())
        .flatMap(comparison -> comparison.findings().stream())
        .filter(rated -> rated.finding().diagnosis().id().equals(diagnosis.id()))
        .forEach(
            rated -> {
              into.put("status", rated.status().toString())
                  .put("reason", rated.reason())
                  .put("link", rated.link());
              rated.accepted().ifPresent(then -> then.write(into.putObject("accepted")));
            });
  }

  private static void put(ObjectNode into, Replies replies) {
    ArrayNode answers = into.put("firstAt", replies.changes().get(0).side()).putArray("answers");
    for (Reply reply : replies.all()) {
      answers
          .addObject()
          .put("side", reply.side())
          .put("answer", reply.stance().toString())
          .put("judgement", reply.judgement().toString())
          .put("exception", reply.exception())
          .put("detail", reply.detail())
          .putPOJO("frames", reply.frames());
    }
  }

  private static void put(ObjectNode into, Comparison comparison) {
    ArrayNode fixed = into.put("name", comparison.baseline().name()).putArray("fixed");
    comparison.fixed().forEach(entry -> entry.with(Status.FIXED).write(fixed.addObject()));
    ArrayNode unanswered = into.putArray("unanswered");
    comparison
        .unanswered()
        .forEach(
            replay ->
                unanswered.addObject().put("id", replay.id()).put("why", Caveats.why(replay)));
    ArrayNode dropped = into.putArray("dropped");
    comparison
        .dropped()
        .forEach(
            replay ->
                dropped
                    .addObject()
                    .put("id", replay.id())
                    .put("status", Status.DROPPED.toString())
                    .put("why", Caveats.why(replay)));
    ArrayNode nights = into.putPOJO("inconclusive", Caveats.doubts(comparison)).putArray("nights");
    comparison.trend().forEach(night -> night.write(nights.addObject()));
  }
}
