package dev.placecheck.btrplace;

import dev.placecheck.model.BadInputException;
import dev.placecheck.scheduler.SchedulerSettings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * The BtrPlace on the class path. Names no class of it in code, so that it can tell when it is
 * missing and can act before those classes initialise.
 *
 * @param version as its jar says, or "unknown"
 * @param btrPlaceAsserts whether Java assertions are really on in BtrPlace
 * @param chocoAsserts the same for Choco
 */
record Build(String version, boolean btrPlaceAsserts, boolean chocoAsserts) {
  static final String BTRPLACE = "org.btrplace";
  static final String CHOCO = "org.chocosolver";

  private static final String UNKNOWN = "unknown";
  private static final String POM = "META-INF/maven/org.btrplace/scheduler-choco/pom.properties";

  /** A class reads its assertion status once, so the first caller decides for the whole JVM. */
  private static @Nullable Build found;

  /** Returns the build, after checking that it is what the settings ask for. */
  static synchronized Build find(SchedulerSettings settings) {
    boolean assertions = settings.flag("assertions");
    if (found == null) {
      Class<?> problem = load(BTRPLACE + ".scheduler.choco.DefaultReconfigurationProblem");
      Class<?> solver = load(CHOCO + ".solver.Solver");
      found =
          new Build(
              versionOf(problem),
              settleAssertions(BTRPLACE, problem, assertions),
              settleAssertions(CHOCO, solver, assertions));
    }
    found.requireVersion(settings.version());
    if (settings.options().containsKey("assertions")) {
      found.requireAssertions(assertions);
    }
    return found;
  }

  /** Returns "true", "false", or which of the two libraries has them on. */
  String assertions() {
    if (btrPlaceAsserts == chocoAsserts) {
      return String.valueOf(btrPlaceAsserts);
    }
    return btrPlaceAsserts ? "BtrPlace only" : "Choco only";
  }

  private void requireVersion(@Nullable String wanted) {
    if (wanted != null && !version.equals(UNKNOWN) && !version.equals(wanted)) {
      throw new BadInputException(
          "btrplace@"
              + wanted
              + " was asked for, but the class path has BtrPlace "
              + version
              + "\nLeave the version out, or put that build on the class path.");
    }
  }

  private void requireAssertions(boolean wanted) {
    if (btrPlaceAsserts != wanted || chocoAsserts != wanted) {
      throw new BadInputException(
          "scheduler option 'assertions' is '"
              + wanted
              + "', but this JVM has already loaded BtrPlace with assertions: "
              + assertions()
              + "\nRun this campaign in a JVM of its own.");
    }
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name, false, Build.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new BadInputException(
          "BtrPlace is not on the class path: there is no "
              + name
              + "\nDepend on org.btrplace:scheduler-choco, or give your build with --classpath.",
          e);
    }
  }

  /** Reads from the place that the class came from: another build may follow it on the path. */
  private static String versionOf(Class<?> member) {
    URL[] origin = {member.getProtectionDomain().getCodeSource().getLocation()};
    try (URLClassLoader alone = new URLClassLoader(origin, null);
        InputStream pom = alone.getResourceAsStream(POM)) {
      Properties properties = new Properties();
      if (pom != null) {
        properties.load(pom);
      }
      return properties.getProperty("version", UNKNOWN);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Asks for a status and returns the real one, which classes still to come then get too. */
  private static boolean settleAssertions(String library, Class<?> member, boolean wanted) {
    member.getClassLoader().setPackageAssertionStatus(library, wanted);
    boolean real = asserts(member);
    member.getClassLoader().setPackageAssertionStatus(library, real);
    return real;
  }

  private static boolean asserts(Class<?> type) {
    try {
      // desiredAssertionStatus() tells what a class would get now, not what it got.
      Field disabled = type.getDeclaredField("$assertionsDisabled");
      disabled.setAccessible(true);
      return !disabled.getBoolean(null);
    } catch (ReflectiveOperationException hasNoAssertStatement) {
      return type.desiredAssertionStatus();
    }
  }
}
