package dev.placecheck.campaign.internal.diff;

import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.run.CampaignResult;
import dev.placecheck.campaign.internal.store.AtomicFiles;
import dev.placecheck.campaign.internal.store.RunFolder;
import dev.placecheck.model.Case;
import dev.placecheck.model.internal.CaseWriter;
import dev.placecheck.model.internal.StoredCase;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Writes a comparison's files into a run's folder. */
public record DiffFiles(Path folder, Lineup lineup) {
  public void save(Difference difference) {
    save(difference.file(), difference.example(), difference.explanation().sentence());
  }

  /** Cases come before the report, so that a report never names a file that is missing. */
  public void save(DiffResult result) {
    result.differences().forEach(this::save);
    for (CampaignResult campaign : result.counts().campaigns()) {
      campaign
          .timeouts()
          .forEach(
              timeout ->
                  save(
                      RunFolder.fileOfTimeout(timeout),
                      timeout.example(),
                      lateSide(timeout) + " did not answer in time."));
    }
    AtomicFiles.write(folder.resolve("report.json"), DiffJson.report(result, folder));
  }

  /** Returns the side that did not answer one of a campaign's time-outs. */
  public static String lateSide(Diagnosis timeout) {
    List<Reply> asked = Replies.unpack(timeout.explanation().answer()).all();
    return asked.get(asked.size() - 1).side();
  }

  /** The sides stay out of the file: it gets passed around, and they can name programs. */
  private void save(String file, Case example, String note) {
    Map<String, String> run = Map.of("mode", lineup.setup().mode().toString());
    AtomicFiles.write(
        folder.resolve(file), CaseWriter.pretty(new StoredCase(example, null, note, run, file)));
  }
}
