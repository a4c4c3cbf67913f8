package dev.placecheck.cli.internal;

import dev.placecheck.campaign.internal.job.SpecChoice;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.report.internal.PlainText;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The flags that add to the catalogue. */
final class SpecOptions {
  @Option(names = "--specs", paramLabel = "PATH", description = "More spec files or folders.")
  List<Path> specs = new ArrayList<>();

  @Option(
      names = "--classpath",
      paramLabel = "PATHS",
      description = "Your own build of the scheduler, and your adapters and functions.")
  List<String> classpath = new ArrayList<>();

  @Option(
      names = "--functions",
      paramLabel = "PACKAGE",
      description = "A Java package on --classpath with @SpecFunction methods.")
  List<String> functions = new ArrayList<>();

  /** Paths become absolute, so that a run can be resumed and replayed from any folder. */
  SpecChoice choice() {
    return new SpecChoice(
        specs.stream().map(SpecOptions::absolute).toList(),
        List.copyOf(functions),
        classpath.stream()
            .flatMap(Pattern.compile(File.pathSeparator)::splitAsStream)
            .filter(entry -> !entry.isEmpty())
            .map(Path::of)
            .map(SpecOptions::absolute)
            .toList());
  }

  private static String absolute(Path path) {
    return path.toAbsolutePath().toString();
  }

  Oracle oracle(PrintWriter err) {
    return oracleOf(choice(), err);
  }

  /** Reads the specs, and says which of the catalogue's they replace. */
  static Oracle oracleOf(SpecChoice choice, PrintWriter err) {
    Oracle oracle = choice.oracle();
    oracle.specs().notices().forEach(notice -> err.println(PlainText.lines(notice.render())));
    return oracle;
  }
}
