package dev.placecheck.cli.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.CaseFiles;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.oracle.internal.Oracle;
import dev.placecheck.oracle.internal.Trial;
import java.nio.file.Path;
import java.util.List;

/** Reads the cases that a command is given, all of them before any result is printed. */
final class CaseInputs {
  /** A stored case, bound to its specs. */
  record Input(StoredCase stored, Trial trial) {}

  private CaseInputs() {}

  static List<Input> read(List<Path> files, Oracle oracle) {
    return files.stream()
        .flatMap(file -> CaseFiles.read(file).stream())
        .map(stored -> new Input(stored, oracle.bind(stored.value(), stored.origin())))
        .toList();
  }

  static Input readOne(Path file, Oracle oracle) {
    List<Input> inputs = read(List.of(file), oracle);
    if (inputs.size() != 1) {
      throw new BadInputException(
          file
              + " holds "
              + inputs.size()
              + " cases\nSave the one that you mean in a file of its own.");
    }
    return inputs.get(0);
  }
}
