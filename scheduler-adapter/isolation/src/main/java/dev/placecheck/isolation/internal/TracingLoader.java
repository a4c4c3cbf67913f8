package dev.placecheck.isolation.internal;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.List;

/**
 * Loads a scheduler in a tracing worker, with probes in its own classes and none in its libraries.
 */
final class TracingLoader extends URLClassLoader {
  /** The properties that give the scheduler's class path, and its own packages. */
  static final String PATH = "placecheck.traced.path";

  static final String PACKAGES = "placecheck.traced.packages";

  private final List<String> packages = List.of(System.getProperty(PACKAGES, "").split(",", -1));

  private TracingLoader(URL[] path) {
    super(path, ClassLoader.getSystemClassLoader());
  }

  static ClassLoader install() {
    Transcript.install();
    ClassLoader loader =
        new TracingLoader(ClassPaths.loader(ClassPaths.inProperty(PATH), null).getURLs());
    Thread.currentThread().setContextClassLoader(loader);
    return loader;
  }

  private boolean isTraced(String internalName) {
    return !internalName.startsWith(ProbeWriter.CHOCO)
        && packages.stream()
            .anyMatch(
                start ->
                    start.isEmpty() ? !internalName.contains("/") : internalName.startsWith(start));
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    String internalName = name.replace('.', '/');
    URL file = isTraced(internalName) ? findResource(internalName + ".class") : null;
    if (file == null) {
      return super.findClass(name);
    }
    try {
      URLConnection connection = file.openConnection();
      byte[] probed;
      try (InputStream in = connection.getInputStream()) {
        probed = ProbeWriter.rewrite(in.readAllBytes(), this::isTraced);
      }
      URL origin =
          connection instanceof JarURLConnection jar
              ? jar.getJarFileURL()
              : new URL(
                  file, "./" + "../".repeat((int) name.chars().filter(c -> c == '.').count()));
      return defineClass(
          name, probed, 0, probed.length, new CodeSource(origin, (CodeSigner[]) null));
    } catch (IOException | RuntimeException unreadableOrTooLarge) {
      return super.findClass(name);
    }
  }
}
