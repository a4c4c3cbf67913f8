package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.run.RunResult;
import dev.placecheck.campaign.internal.run.Shards;
import dev.placecheck.campaign.internal.store.RunFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Joins the results of shards into those of the single run.")
final class MergeCommand extends BaseCommand {
  @Parameters(arity = "1..*", paramLabel = "DIR", description = "The --out folder of each shard.")
  List<Path> folders = new ArrayList<>();

  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public Integer call() {
    RunResult merged =
        Shards.merge(
            folders.stream()
                .map(folder -> Map.entry(folder.toString(), RunFolder.read(folder)))
                .toList());
    try (RunFolder folder = output.open(false)) {
      return output.finish(folder, merged, out());
    }
  }
}
