package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Outcome;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.explain.Narrator;
import dev.placecheck.campaign.internal.explain.Suspect;
import dev.placecheck.campaign.internal.suspect.Clue;
import dev.placecheck.campaign.internal.suspect.Leads;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/** Explains outcomes, and says why each suspect is one. */
final class TracingNarrator implements Narrator {
  /** Many keys shrink to one case, which is studied only the first time. */
  private final Map<Scheduler, Map<List<Object>, Leads>> studied =
      Collections.synchronizedMap(new WeakHashMap<>());

  @Override
  public Explanation explain(Oracle oracle, Mode mode, Outcome outcome) {
    return Explanations.of(oracle, mode, outcome);
  }

  @Override
  public Explanation traced(Examiner examiner, Outcome defect, Explanation plain) {
    Leads leads =
        studied
            .computeIfAbsent(examiner.scheduler(), unused -> new ConcurrentHashMap<>())
            .computeIfAbsent(
                List.of(examiner.mode(), defect.trial(), defect.label(), defect.site()),
                unused -> Leads.of(examiner, defect));
    return plain.traced(
        leads.best().stream()
            .map(clue -> new Suspect(clue.className(), clue.method(), clue.line(), why(clue)))
            .toList(),
        leads.log());
  }

  private static String why(Clue clue) {
    return switch (clue.sign()) {
      case THROWS -> "the exception comes from here";
      case CALLS -> "on the exception's stack";
      case REFUSES -> "it refused the placement";
      case RUNS ->
          "run by "
              + share(clue.failing())
              + " failing cases and "
              + share(clue.passing())
              + " passing ones";
      case NULL ->
          "it returns null in "
              + share(clue.failing())
              + " failing cases and "
              + share(clue.passing())
              + " passing ones";
      case CONDITION -> "reversing this condition" + cures(clue);
      case CALL -> "leaving out this call" + cures(clue);
      case POST -> "removing the constraint posted here" + cures(clue);
      case PRUNING -> "leaving out the pruning done here" + cures(clue);
    };
  }

  private static String cures(Clue clue) {
    return " cures "
        + (clue.failing().all() == 1 ? "the case" : share(clue.failing()) + " failing cases")
        + (clue.passing().some() < clue.passing().all() ? ", but breaks others" : "");
  }

  private static String share(Clue.Share share) {
    return share.some() + " of " + share.all();
  }
}
