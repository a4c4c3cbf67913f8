package dev.placecheck.isolation.internal;

import static dev.placecheck.isolation.internal.UnrulyAdapter.question;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** Adapters that only the user's class path holds. */
public class UserClassPathTest {
  private static final String SOURCE =
      """
      import dev.placecheck.model.*;
      import dev.placecheck.scheduler.*;
      import java.util.*;

      public class Own implements SchedulerAdapter, Scheduler {
        public String name() { return "own"; }
        public Scheduler open(SchedulerSettings settings) { return this; }
        public Dialect dialect() { return Dialect.builder().build(); }
        public Map<String, String> facts() { return Map.of("path", System.getProperty("java.class.path")); }
        public Answer ask(Question question) {
          return new Answer.Refused("" + 6 / question.problem().constraints().get(0).number(0));
        }

        public static class Outside extends Own {
          public String name() { return "outside"; }
          public boolean runsOutsideJvm() { return true; }
          public List<Answer> askAll(List<Question> all) { return all.stream().map(this::ask).toList(); }
        }
      }
      """;

  private Path classes;

  @BeforeClass
  public void compile() throws IOException {
    classes = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "my classes");
    Path source = Files.writeString(classes.resolve("Own.java"), SOURCE);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
        .isZero();
    Path services = Files.createDirectories(classes.resolve("META-INF/services"));
    Files.writeString(
        services.resolve(SchedulerAdapter.class.getName()), "Missing\r\nOwn\r\nOwn$Outside\r\n");
  }

  private SchedulerChoice choice(String name) {
    return SchedulerChoice.parse(name, List.of(classes), Map.of());
  }

  @Test
  public void aWorkerHasTheUsersClassesFirstAndLittleElse() {
    try (Scheduler scheduler = Schedulers.isolated(choice("own"))) {
      assertThat(scheduler.ask(question("divide", 2L))).isEqualTo(new Answer.Refused("3"));
      assertThat(scheduler.facts().get("path").split(File.pathSeparator))
          .startsWith(classes.toString())
          .hasSize(4);
    }
  }

  @Test
  public void anOutsideSchedulerGetsNoWorkerAndItsCrashCostsOneQuestion() {
    try (Scheduler scheduler = Schedulers.isolated(choice("outside"))) {
      assertThat(scheduler.facts()).containsEntry("path", System.getProperty("java.class.path"));
      List<Answer> answers =
          scheduler.askAll(List.of(question("divide", 0L), question("divide", 3L)));
      assertThat(answers).hasExactlyElementsOfTypes(Answer.Crashed.class, Answer.Refused.class);
    }
  }

  @Test
  public void anUnknownNameMentionsTheAdapterThatDidNotLoad() {
    assertThatThrownBy(() -> Schedulers.isolated(choice("missing")))
        .hasMessageContainingAll("outside, own, unruly", "Provider Missing not found");
  }

  @Test
  public void coverageNeedsClassesToMeasure() {
    assertThatThrownBy(() -> Schedulers.isolatedWithCoverage(choice("outside")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("names no Java classes");
  }
}
