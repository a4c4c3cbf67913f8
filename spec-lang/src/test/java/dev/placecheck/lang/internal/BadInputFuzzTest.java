package dev.placecheck.lang.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.lang.internal.tree.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** Damages good specs at random: the outcome is a tree or a diagnostic, never another exception. */
public class BadInputFuzzTest {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 5_000);
  private static final String RICH =
      Fixtures.HEADER
          + """
       requires i > 0 lifts(n, "cpu") ::=
        ?(g : groups) !(x, y /: vs) ~hosts(l[i - 1]) <: g /\\ {} | sum([cons(x, r) . x : l, x /= y]) * 2 <= -i
      /** Doc. @version 2 */
      discrete running(v : vms) ::= $nodeState(host(v)) : {booting} <--> weight({v}, "cpu") : range([v])
      discrete g(v : vms) ::= running(v) & {{}} <<: running(none)
      """;
  private static final List<String> DEBRIS =
      List.of(
          "\"",
          "/*",
          "*/",
          "//",
          "/**",
          "\n",
          "\r",
          "\0",
          "😀",
          "\uD83D",
          "\\",
          "and",
          "not",
          "==",
          "1.5",
          "continuous",
          "()",
          "[]",
          "toRunning");

  @Test
  public void damagedSpecsEndInADiagnostic() throws IOException {
    List<String> seeds = List.of(RICH, Files.readString(Fixtures.RESOURCES.resolve("talk.spec")));
    seeds.forEach(seed -> assertThat(Fixtures.specs(seed).all()).isNotEmpty());
    assertDiagnosed(seeds, Fixtures::specs);
  }

  @Test
  public void damagedFormulasEndInADiagnostic() {
    assertDiagnosed(
        List.of("i > 0", "!(x : vs) host(x) : {y . y : nodes, y /= n}", "{} = hosted(n) - {l[0]}"),
        Fixtures::formula);
  }

  private static void assertDiagnosed(List<String> seeds, Consumer<String> compiler) {
    Random random = new Random(1);
    List<String> vocabulary =
        Stream.concat(pieces(RICH).stream(), DEBRIS.stream()).distinct().toList();
    List<List<String>> originals = seeds.stream().map(BadInputFuzzTest::pieces).toList();
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
      String text = damaged(originals.get(round % seeds.size()), vocabulary, random);
      try {
        compiler.accept(text);
      } catch (SpecException e) {
        refused++;
        assertThat(e.diagnostics())
            .as(text)
            .isNotEmpty()
            .allMatch(d -> d.span().start() <= d.span().end() && d.span().end() <= text.length());
      } catch (RuntimeException e) {
        throw new AssertionError("no diagnostic for: " + text, e);
      }
    }
    assertThat(refused).isBetween(ROUNDS / 2, ROUNDS - 1);
  }

  private static List<String> pieces(String text) {
    return AntlrGrammar.tokens(new Source("seed", text)).stream()
        .map(token -> (token.startsLine() ? "\n" : "") + token.text())
        .toList();
  }

  private static String damaged(List<String> original, List<String> vocabulary, Random random) {
    List<String> pieces = new ArrayList<>(original);
    for (int edits = 1 + random.nextInt(3); edits > 0 && !pieces.isEmpty(); edits--) {
      int at = random.nextInt(pieces.size());
      String piece = vocabulary.get(random.nextInt(vocabulary.size()));
      switch (random.nextInt(6)) {
        case 0 -> pieces.remove(at);
        case 1 -> pieces.add(at, piece);
        case 2 -> Collections.swap(pieces, at, random.nextInt(pieces.size()));
        case 3 -> pieces.subList(at, at + 1 + random.nextInt(pieces.size() - at)).clear();
        default -> pieces.set(at, piece);
      }
    }
    return String.join(random.nextInt(10) == 0 ? "" : " ", pieces);
  }
}
