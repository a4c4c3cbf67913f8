package dev.placecheck.cli.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs a POSIX shell script in a folder, in the C locale, as a user would type it. */
record Shell(int status, String out, String err) {
  /** A folder name that needs quoting and UTF-8, spelt in ASCII for the sake of this JVM. */
  static final String AWKWARD = "\"$(printf 'my caf\\303\\251')\"";

  static Path newFolder() throws IOException {
    return Files.createTempDirectory(Path.of("target").toAbsolutePath(), "shell");
  }

  static Shell run(Path folder, String script) throws IOException, InterruptedException {
    Path errors = Files.createTempFile(folder, "stderr", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-ec", script)
            .directory(folder.toFile())
            .redirectError(errors.toFile());
    builder.environment().put("LC_ALL", "C");
    builder.environment().put("CLI", Path.of("").toAbsolutePath().toString());
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Shell(process.waitFor(), out, Files.readString(errors));
  }
}
