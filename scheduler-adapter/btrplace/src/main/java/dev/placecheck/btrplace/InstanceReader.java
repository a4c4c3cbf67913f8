package dev.placecheck.btrplace;

import dev.placecheck.scheduler.Answer;
import java.io.Reader;
import java.io.StringReader;
import java.lang.reflect.InvocationTargetException;
import org.btrplace.model.Instance;

/** BtrPlace's own reader of instances. Its module is optional, so it is called by name. */
final class InstanceReader {
  private InstanceReader() {}

  static Instance read(String text) {
    try {
      return (Instance)
          Class.forName("org.btrplace.json.JSON")
              .getMethod("readInstance", Reader.class)
              .invoke(null, new StringReader(text));
    } catch (InvocationTargetException e) {
      Answer.Crashed cause = Answer.Crashed.of(e);
      throw new UnsupportedCase(
          "its reader throws "
              + cause.type()
              + ": "
              + cause
                  .message()
                  .lines()
                  .findFirst()
                  .map(line -> line.replaceFirst("(?<=.{200}).+", "..."))
                  .orElse(""));
    } catch (ReflectiveOperationException | LinkageError e) {
      throw new UnsupportedCase("the class path has no scheduler-json of this build");
    }
  }
}
