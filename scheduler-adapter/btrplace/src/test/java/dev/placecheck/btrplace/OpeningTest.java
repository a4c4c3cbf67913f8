package dev.placecheck.btrplace;

import static dev.placecheck.btrplace.Cases.BTRPLACE;
import static dev.placecheck.btrplace.Cases.ask;
import static dev.placecheck.btrplace.Cases.open;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Case;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.SchedulerAdapter;
import dev.placecheck.scheduler.SchedulerSettings;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.testng.annotations.Test;

public class OpeningTest {
  /** Loads the adapter and BtrPlace afresh, as a JVM that runs with -ea would. */
  private static URLClassLoader freshJvm(boolean withBtrPlace) throws IOException {
    List<URL> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.isEmpty()
          && (withBtrPlace || !Path.of(entry).getFileName().toString().startsWith("scheduler-"))) {
        path.add(Path.of(entry).toUri().toURL());
      }
    }
    ClassLoader api =
        new ClassLoader(ClassLoader.getPlatformClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.matches("dev\\.placecheck\\.(model|scheduler)\\..*")) {
              return Class.forName(name);
            }
            throw new ClassNotFoundException(name);
          }
        };
    URLClassLoader loader = new URLClassLoader(path.toArray(URL[]::new), api);
    loader.setDefaultAssertionStatus(true);
    return loader;
  }

  private static SchedulerAdapter adapter(ClassLoader loader) {
    return ServiceLoader.load(SchedulerAdapter.class, loader).stream()
        .map(ServiceLoader.Provider::get)
        .filter(found -> found.name().equals("btrplace"))
        .findFirst()
        .orElseThrow();
  }

  @Test
  public void withoutBtrPlaceOnlyOpeningFails() throws IOException {
    try (URLClassLoader loader = freshJvm(false)) {
      SchedulerAdapter adapter = adapter(loader);
      assertThatThrownBy(() -> open(adapter, Map.of()))
          .isInstanceOf(BadInputException.class)
          .hasMessageContainingAll("BtrPlace is not on the class path", "--classpath");
    }
  }

  @Test
  public void assertionsAreOffUnlessAskedFor() throws IOException {
    Case unapplicable =
        Examples.defects().stream()
            .map(defect -> defect.value())
            .filter(problem -> problem.constraints().isEmpty())
            .findFirst()
            .orElseThrow();
    assertThat(BTRPLACE.facts()).containsEntry("assertions", "false");
    assertThat(ask(Mode.PINNED, unapplicable)).isInstanceOf(Answer.Planned.class);
    try (URLClassLoader loader = freshJvm(true)) {
      Scheduler asserting = open(adapter(loader), Map.of("assertions", "true"));
      assertThat(asserting.facts()).containsEntry("assertions", "true");
      assertThat(((Answer.Crashed) ask(asserting, Mode.PINNED, unapplicable)).type())
          .isEqualTo("java.lang.AssertionError");
    }
  }

  @Test
  public void aStatusThatCameTooLateIsRecordedOrRefused() throws Exception {
    try (URLClassLoader loader = freshJvm(true)) {
      Class.forName("org.chocosolver.solver.Solver", true, loader);
      assertThat(open(adapter(loader), Map.of()).facts()).containsEntry("assertions", "Choco only");
      assertThatThrownBy(() -> open(adapter(loader), Map.of("assertions", "false")))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("already loaded BtrPlace");
    }
  }

  @Test
  public void theVersionIsTheRealOne() {
    assertThat(new BtrPlaceAdapter().open(new SchedulerSettings("1.9.3", Map.of())).facts())
        .containsEntry("version", "1.9.3");
    assertThatThrownBy(() -> new BtrPlaceAdapter().open(new SchedulerSettings("1.9.2", Map.of())))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("btrplace@1.9.2", "has BtrPlace 1.9.3");
  }

  @Test
  public void wrongOptionsAreRefused() {
    assertThatThrownBy(() -> open(new BtrPlaceAdapter(), Map.of("optimise", "true")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("optimize");
    assertThatThrownBy(() -> open(new BtrPlaceAdapter(), Map.of("repair", "yes")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("true or false");
  }

  @Test
  public void onlyChocosOwnLineIsKeptOffStandardError() {
    Case wronglySolved =
        Cases.of(
            List.of(Cases.online("N1"), Cases.online("N2")),
            List.of(Cases.running("A", "N1")),
            List.of(Cases.migrate("A", "N2", 0, 2)),
            Cases.continuous("runningCapacity", List.of("N1", "N2"), 1L));
    PrintStream original = System.err;
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    System.setErr(new PrintStream(screen, true, StandardCharsets.UTF_8));
    try {
      Scheduler scheduler = open(new BtrPlaceAdapter(), Map.of());
      assertThat(((Answer.Crashed) ask(scheduler, Mode.PINNED, wronglySolved)).type())
          .endsWith(".SolverException");
      System.err.println("mine");
    } finally {
      System.setErr(original);
    }
    assertThat(screen.toString(StandardCharsets.UTF_8)).isEqualToIgnoringNewLines("mine");
  }
}
