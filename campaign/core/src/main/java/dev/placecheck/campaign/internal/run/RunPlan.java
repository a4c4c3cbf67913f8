package dev.placecheck.campaign.internal.run;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.finding.Diagnoser;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.internal.Remarking;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a run is to do, settled before its first test.
 *
 * @param start its result before any test
 */
record RunPlan(List<Campaign> campaigns, RunResult start) {
  /**
   * Plans a run, or throws a {@link BadInputException}.
   *
   * @param earlier the run to go on from, or null
   */
  static RunPlan of(Diagnoser diagnoser, Job job, @Nullable RunResult earlier) {
    Examiner examiner = diagnoser.examiner();
    // A run of all constraints goes on without the rules that a later release added.
    List<CaseSource> sources =
        job.sources(examiner.space()).stream()
            .filter(
                source ->
                    earlier == null
                        || !job.constraints().isEmpty()
                        || !source.subject().rules().stream()
                            .allMatch(rule -> rule.isPlacement() || SpecDigest.isLater(rule))
                        || partOf(earlier, source) != null)
            .toList();
    sources.forEach(source -> job.setup().tryMappings(examiner, source.subject()));
    List<String> usersParts = Remarking.of(examiner.scheduler()).usersParts();
    List<Campaign> campaigns =
        sources.stream()
            .map(source -> new Campaign(source, job, usersParts, partOf(earlier, source)))
            .toList();
    RunResult start =
        new RunResult(
                job,
                factsOf(job, examiner),
                SpecDigest.of(
                    examiner.oracle(),
                    sources.stream().flatMap(source -> source.subject().rules().stream()).toList()),
                earlier == null ? 0 : earlier.seconds(),
                campaigns.stream()
                    .map(campaign -> campaign.result(StopReason.INTERRUPTED, diagnoser))
                    .toList(),
                RunResult.RELEASE,
                OmissionFinder.of(job, examiner, sources),
                usersParts)
            .as(job, earlier == null ? RunResult.RELEASE : earlier.release());
    if (earlier != null) {
      requireSame(earlier, start);
    }
    return new RunPlan(campaigns, start);
  }

  private static Map<String, String> factsOf(Job job, Examiner examiner) {
    Map<String, String> facts = new TreeMap<>(job.setup().facts(examiner.scheduler()));
    List<String> fitted = examiner.oracle().specs().fitted();
    if (!fitted.isEmpty()) {
      facts.put(RunResult.FITTED, String.join(" and ", fitted));
    }
    return facts;
  }

  private static @Nullable CampaignResult partOf(@Nullable RunResult earlier, CaseSource source) {
    return earlier == null
        ? null
        : earlier.campaigns().stream()
            .filter(campaign -> campaign.constraint().equals(source.subject().name()))
            .findFirst()
            .orElse(null);
  }

  private static void requireSame(RunResult earlier, RunResult start) {
    earlier
        .differenceFrom(start)
        .or(
            () ->
                Optional.of("shard")
                    .filter(unused -> !start.job().shard().equals(earlier.job().shard())))
        .ifPresent(
            difference -> {
              throw new BadInputException(
                  "the earlier run and this one differ in "
                      + difference
                      + "\nResume it as it was, or start a new run in another folder.");
            });
  }
}
