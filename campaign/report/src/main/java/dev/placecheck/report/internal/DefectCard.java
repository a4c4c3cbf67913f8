package dev.placecheck.report.internal;

import dev.placecheck.campaign.internal.finding.Defect;
import dev.placecheck.campaign.internal.finding.Finding;
import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.store.RunFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A defect, for the template {@code report}.
 *
 * @param cards its findings, with the one that leads first
 * @param open whether it starts unfolded
 */
record DefectCard(Defect defect, List<FindingCard> cards, boolean open) {
  private static final int MOST_OPEN = 3;

  /** Returns a run's defects in rank order, but with the news first, within a defect too. */
  static List<DefectCard> of(RunResult result, History history, Path folder) {
    List<Defect> ranked = result.defects();
    List<DefectCard> all = new ArrayList<>();
    for (Defect defect :
        ranked.stream()
            .sorted(
                Comparator.comparing(
                    each -> each.findings().stream().noneMatch(history::isAlarming)))
            .toList()) {
      List<FindingCard> cards = new ArrayList<>();
      for (Finding finding :
          defect.findings().stream()
              .sorted(Comparator.comparing(each -> !history.isAlarming(each)))
              .toList()) {
        cards.add(
            new FindingCard(
                (all.size() + 1) + (cards.isEmpty() ? "" : "." + (cards.size() + 1)),
                cards.isEmpty(),
                finding,
                history.statuses().get(finding.diagnosis().id()),
                ShownCommand.of(
                    result.job().setup(), folder, RunFolder.fileOf(finding.witness()))));
      }
      all.add(new DefectCard(defect, cards, all.size() < MOST_OPEN && cards.get(0).alarming()));
    }
    return all;
  }

  String rankReason() {
    return DefectText.reason(defect);
  }

  /** Names the likeliest suspect, or is empty. */
  String firstSuspect() {
    return defect.suspects().stream().findFirst().map(DefectText::place).orElse("");
  }
}
