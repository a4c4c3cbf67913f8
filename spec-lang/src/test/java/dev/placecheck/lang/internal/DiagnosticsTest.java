package dev.placecheck.lang.internal;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Each golden file lists specs and their messages. {@code -Dgolden.update=true} rewrites them. */
public class DiagnosticsTest {
  private static final String SPEC = "=== spec\n";
  private static final String MESSAGE = "--- message\n";

  @DataProvider
  public Object[] goldenFiles() {
    return new Object[] {"notation", "syntax", "types", "definitions"};
  }

  @Test(dataProvider = "goldenFiles")
  public void messagesMatchTheGoldenFile(String name) throws IOException {
    Path file = Fixtures.RESOURCES.resolve("diagnostics/" + name + ".txt");
    String actual =
        Pattern.compile(SPEC)
            .splitAsStream(Files.readString(file))
            .skip(1)
            .map(entry -> entry.substring(0, entry.indexOf(MESSAGE)))
            .map(spec -> SPEC + spec + MESSAGE + message(spec) + "\n")
            .collect(joining("\n"));
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(file, actual);
    }
    assertThat(actual).isNotEmpty().isEqualTo(Files.readString(file));
  }

  @Test
  public void everyKindOfLineEndGivesTheSameMessage() {
    String spec = "// one\n\na ::=\n\t1 == 1\n";
    assertThat(message(spec))
        .startsWith("test.spec:4:4:\n   1 == 1\n     ^^\n")
        .isEqualTo(message(spec.replace("\n", "\r\n")))
        .isEqualTo(message(spec.replace("\n", "\r")));
  }

  @Test
  public void showsOnlyTheNeighbourhoodOfAMistakeOnALongLine() {
    List<String> lines =
        message("a ::= " + " ".repeat(5000) + "1 == 1" + " & true".repeat(100)).lines().toList();
    assertThat(lines.get(1)).hasSizeLessThan(220).startsWith("  ...").endsWith("...");
    assertThat(lines.get(2).indexOf('^')).isEqualTo(lines.get(1).indexOf("=="));
  }

  @Test
  public void anEmptyFormulaIsAMistake() {
    assertThatThrownBy(() -> Fixtures.formula(" ")).hasMessageContaining("the formula is empty");
  }

  @Test
  public void suggestsOnlyNamesThatAreNear() {
    List<String> names = List.of("spread", "split", "maxOnline", "ban");
    assertThat(Suggestions.closest("spraed", names)).contains("spread");
    assertThat(Suggestions.closest("MAX_ONLINE", names)).contains("maxOnline");
    assertThat(Suggestions.closest("gather", names)).isEmpty();
    assertThat(Suggestions.closest("", names)).isEmpty();
  }

  private static String message(String spec) {
    SpecException refusal = catchThrowableOfType(SpecException.class, () -> Fixtures.specs(spec));
    assertThat(refusal).as("the refusal of %s", spec).isNotNull();
    return refusal.getMessage();
  }
}
