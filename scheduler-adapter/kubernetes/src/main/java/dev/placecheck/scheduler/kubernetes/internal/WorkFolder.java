package dev.placecheck.scheduler.kubernetes.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A private temporary folder that is removed when it is closed or this JVM dies. */
final class WorkFolder implements AutoCloseable {
  /** The second try is for a server that wrote one more file before it was killed. */
  private static final String REMOVE_AT_END_OF_INPUT =
      "trap '' INT TERM HUP; read -r _; rm -rf \"$1\" || { sleep 1; rm -rf \"$1\"; }";

  private final Path path;
  private final Process remover;

  WorkFolder() throws IOException {
    path = Files.createTempDirectory("placecheck-kubernetes-").toAbsolutePath();
    remover =
        new ProcessBuilder("sh", "-c", REMOVE_AT_END_OF_INPUT, "remover", path.toString())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
  }

  Path path() {
    return path;
  }

  @Override
  public void close() {
    Server.release(remover);
  }
}
