package dev.placecheck.btrplace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.tools.ToolProvider;
import org.testng.annotations.Test;

/** Compiles exported tests, in one go as the compiler is slow to start, and runs them. */
final class ExportedTests {
  private ExportedTests() {}

  /** Returns what each test throws. */
  static List<Optional<Throwable>> run(List<String> sources) throws Exception {
    Path folder = Files.createTempDirectory(Path.of("target"), "exported");
    List<String> arguments =
        new ArrayList<>(List.of("--release", "8", "-proc:none", "-encoding", "US-ASCII"));
    for (int i = 0; i < sources.size(); i++) {
      Path file = Files.createDirectory(folder.resolve("p" + i)).resolve("BtrPlaceDefectTest.java");
      arguments.add(Files.writeString(file, "package p" + i + "; " + sources.get(i)).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, arguments.toArray(String[]::new));
    assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    List<Optional<Throwable>> outcomes = new ArrayList<>();
    try (URLClassLoader loader =
        new URLClassLoader(
            new URL[] {folder.toUri().toURL()}, ExportedTests.class.getClassLoader())) {
      for (int i = 0; i < sources.size(); i++) {
        outcomes.add(invoke(loader.loadClass("p" + i + ".BtrPlaceDefectTest")));
      }
    }
    return outcomes;
  }

  private static Optional<Throwable> invoke(Class<?> test) throws ReflectiveOperationException {
    Method method = test.getMethod("testDefect");
    assertThat(method.getAnnotation(Test.class)).isNotNull();
    try {
      method.invoke(test.getConstructor().newInstance());
      return Optional.empty();
    } catch (InvocationTargetException e) {
      return Optional.of(e.getCause());
    }
  }
}
