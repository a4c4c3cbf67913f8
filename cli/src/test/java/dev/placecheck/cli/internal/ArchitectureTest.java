package dev.placecheck.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** Holds the source to the rules of the architecture page. */
public class ArchitectureTest {
  private static final List<String> LOWEST_FIRST =
      List.of(
          "spec-lang",
          "simulator",
          "oracle",
          "specs",
          "fuzzer",
          "scheduler-adapter",
          "manifest",
          "cluster",
          "campaign",
          "conform",
          "editors/lsp",
          "cli",
          "benchmarks");
  private static final Map<String, Set<String>> KNOWS_NOTHING_OF =
      Map.of(
          "simulator",
          Set.of("spec-lang"),
          "scheduler-adapter",
          Set.of("spec-lang", "oracle", "specs", "fuzzer"));
  private static final Pattern OWN_NAME = Pattern.compile("</parent>\\s*<artifactId>(.*?)<");
  private static final Pattern DEPENDENCY =
      Pattern.compile(
          "(?s)<dependency>\\s*<groupId>dev.placecheck</groupId>\\s*<artifactId>(.*?)<(.*?)</dependency>");

  @Test
  public void dependenciesPointDownOnly() throws IOException {
    Map<String, String> layers = new HashMap<>();
    Map<String, List<String>> uses = new HashMap<>();
    for (String layer : LOWEST_FIRST) {
      try (Stream<Path> poms =
          Files.find(Path.of("..", layer), 2, (path, attributes) -> path.endsWith("pom.xml"))) {
        for (Path pom : poms.toList()) {
          String text = Files.readString(pom);
          String module = OWN_NAME.matcher(text).results().findFirst().orElseThrow().group(1);
          layers.put(module, layer);
          uses.put(
              module,
              DEPENDENCY
                  .matcher(text)
                  .results()
                  .filter(found -> !found.group(2).contains("<scope>test<"))
                  .map(found -> found.group(1))
                  .toList());
        }
      }
    }
    assertThat(uses.get("placecheck-oracle")).contains("placecheck-simulator");
    uses.forEach(
        (module, used) -> {
          String layer = layers.get(module);
          assertThat(used.stream().map(layers::get))
              .as(module)
              .isSubsetOf(
                  LOWEST_FIRST.subList(0, LOWEST_FIRST.indexOf(layer) + 1).stream()
                      .filter(
                          lower -> !KNOWS_NOTHING_OF.getOrDefault(layer, Set.of()).contains(lower))
                      .toList());
        });
    assertThat(uses.get("placecheck-campaign"))
        .filteredOn(used -> used.startsWith("placecheck-adapter-"))
        .containsExactly("placecheck-adapter-api");
  }

  /** Returns the text of every source file, without its comments, by its path from the root. */
  private static Map<String, String> sources() throws IOException {
    Map<String, String> sources = new TreeMap<>();
    for (String layer : LOWEST_FIRST) {
      try (Stream<Path> files = Files.walk(Path.of("..", layer))) {
        for (Path file :
            files
                .filter(
                    path ->
                        path.toString()
                            .matches("(?!.*/target/).*/src/main/java/.*/[A-Z]\\w*\\.java"))
                .toList()) {
          sources.put(
              file.toString().substring("../".length()),
              Files.readString(file).replaceAll("(?ms)^\\s*/\\*.*?\\*/|^\\s*//.*?$", ""));
        }
      }
    }
    assertThat(sources).hasSizeGreaterThan(300);
    return sources;
  }

  private static String nameOf(String path) {
    return path.replaceAll(".*/|\\.java", "");
  }

  /** Returns the names of the classes, under a folder, in whose text the pattern occurs. */
  private static List<String> having(String folder, String pattern) throws IOException {
    return sources().entrySet().stream()
        .filter(file -> file.getKey().matches("(" + folder + ")/.*"))
        .filter(file -> Pattern.compile(pattern).matcher(file.getValue()).find())
        .map(file -> nameOf(file.getKey()))
        .toList();
  }

  @Test
  public void internalPackagesFormNoCircle() throws IOException {
    Pattern imported =
        Pattern.compile("import (?:static )?(dev\\.placecheck[a-z.]*\\.internal[a-z.]*)\\.[A-Z]");
    Map<String, Set<String>> uses = new TreeMap<>();
    sources()
        .forEach(
            (path, text) -> {
              String own = path.replaceAll(".*/java/|/[^/]*$", "").replace('/', '.');
              if (own.contains(".internal")) {
                imported
                    .matcher(text)
                    .results()
                    .map(found -> found.group(1))
                    .filter(used -> !used.equals(own))
                    .forEach(uses.computeIfAbsent(own, unused -> new TreeSet<>())::add);
              }
            });
    assertThat(uses.get("dev.placecheck.campaign.internal.audit"))
        .contains("dev.placecheck.campaign.internal.check")
        .noneMatch(used -> used.endsWith(".replay"));
    for (int before = 0; before != uses.size(); ) {
      before = uses.size();
      uses.values().removeIf(used -> Collections.disjoint(used, uses.keySet()));
    }
    assertThat(uses).as("the packages in a circle, and those that use them").isEmpty();
  }

  @Test
  public void eachNameIsUsedOnce() throws IOException {
    assertThat(sources().keySet().stream().map(ArchitectureTest::nameOf)).doesNotHaveDuplicates();
  }

  @Test
  public void onlyTheChecksAndWhatReadsTheUsersChoiceKnowTheModes() throws IOException {
    assertThat(having("fuzzer|campaign/(core|service)", "Mode\\.(FREE|CHECKER)"))
        .isSubsetOf("SpecCheck", "ChosenPlanCheck", "SharedDialect", "Setup", "CampaignEntry");
  }

  @Test
  public void everyRunStartsInTheService() throws IOException {
    assertThat(having("cli|campaign", "new Run\\(")).containsExactly("RunService");
  }

  /**
   * The engine words only bad input, and the fixed phrases that ids hash or that stand for a
   * scheduler's answer.
   */
  @Test
  public void sentencesAboutResultsAreInTheReports() throws IOException {
    String sentence = "\"[^\"\\n]*?(?:[a-z']+ ){3}[^\"\\n]*\"";
    assertThat(
            having(
                "campaign/(core|service)",
                "(?s)\\A(?!.*(BadInputException|UncheckedIOException|\\.error\\()).*" + sentence))
        .isSubsetOf(
            "Cause",
            "EveryNodeCheck",
            "GivenPlanCheck",
            "ChosenPlanCheck",
            "DiffCheck",
            "ScenarioCheck",
            "RunResult",
            "YamlSource");
    assertThat(having("campaign/report", sentence)).contains("Explanations", "Caveats");
  }
}
