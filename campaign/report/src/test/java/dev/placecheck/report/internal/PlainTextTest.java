package dev.placecheck.report.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.testng.annotations.Test;

public class PlainTextTest {
  @Test
  public void spellsOutWhatCouldActOnATerminal() {
    assertThat(PlainText.line("a\nb\u001b[2J\u009b\u202e$1 \u00e9"))
        .isEqualTo("a\\nb\\u001b[2J\\u009b\\u202e$1 \u00e9");
    assertThat(PlainText.lines("a\tb\r\nc\0")).isEqualTo("a\tb\nc\\u0000");
  }

  @Test
  public void aShellSplitsACommandIntoTheSameWords() throws Exception {
    List<String> words =
        List.of(
            "plain/a.json",
            "",
            "two words",
            "it's",
            "$HOME",
            "`echo x`",
            "*",
            "~",
            "a\nb",
            "a\\b",
            "#c",
            ";",
            "\"");
    Process shell =
        new ProcessBuilder("sh", "-c", "printf '%s|' " + PlainText.command(words)).start();
    assertThat(shell.getInputStream()).hasContent(String.join("|", words) + "|");
    assertThat(shell.waitFor()).isZero();
  }

  @Test
  public void writesCountsAndShares() {
    assertThat(
            List.of(
                PlainText.count(1, "test"),
                PlainText.count(2000, "test"),
                PlainText.percent(2, 3),
                PlainText.percent(0, 0)))
        .containsExactly("1 test", "2,000 tests", "67%", "-");
  }

  @Test
  public void alignsWideAndCombiningCharactersInTables() {
    assertThat(
            new Table("lr")
                .row("\u4e2d\u6587", "1")
                .row("e\u0301", "200")
                .row("a\nb", "")
                .toString())
        .isEqualTo("\u4e2d\u6587    1\ne\u0301     200\na\\nb\n");
  }
}
