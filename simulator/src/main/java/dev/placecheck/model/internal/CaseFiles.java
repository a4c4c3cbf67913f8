package dev.placecheck.model.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.placecheck.model.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/** Reads well-formed cases. Every mistake is a {@link BadInputException} that says where it is. */
public final class CaseFiles {
  static final int MAX_BYTES = 256 << 20;

  // Resource names are keys, and a user's text has no place in a table shared by all parsers.
  static final JsonFactory JSON =
      JsonFactory.builder().disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES).build();

  private CaseFiles() {}

  /** Returns the cases of a {@code .jsonl} file, one a line, or the one case of any other file. */
  public static List<StoredCase> read(Path file) {
    String name = file.toString();
    String text = withoutByteOrderMark(text(file));
    if (text.isBlank()) {
      throw new BadInputException(
          name + ":1:1: the file is empty\nWrite a case in it, as a JSON object.");
    }
    return name.toLowerCase(Locale.ROOT).endsWith(".jsonl")
        ? parseLines(text, name)
        : List.of(parse(text, name));
  }

  /** Returns the one case in that text; messages call the text {@code origin}. */
  public static StoredCase parse(String json, String origin) {
    return CaseReader.storedCase(tree(withoutByteOrderMark(json), origin, 0), origin);
  }

  /** Returns the case on each line that is not blank; messages call the text {@code name}. */
  public static List<StoredCase> parseLines(String text, String name) {
    List<StoredCase> cases = new ArrayList<>();
    Iterator<String> lines = text.lines().iterator();
    for (int before = 0; lines.hasNext(); before++) {
      String line = withoutByteOrderMark(lines.next());
      if (!line.isBlank()) {
        cases.add(CaseReader.storedCase(tree(line, name, before), name + ":" + (before + 1)));
      }
    }
    return List.copyOf(cases);
  }

  private static JsonValue tree(String json, String name, int linesBefore) {
    try (JsonParser parser = JSON.createParser(json)) {
      return new JsonValueReader(parser, name, linesBefore).readAll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String withoutByteOrderMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  private static String text(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      // A pipe has no size, so the read is bounded as well.
      checkSize(file, Files.size(file));
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      checkSize(file, bytes.length);
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (NoSuchFileException e) {
      throw new BadInputException(file + ": no such file\nCheck the path.", e);
    } catch (CharacterCodingException e) {
      throw new BadInputException(file + ": the file is not UTF-8 text\nSave it as UTF-8.", e);
    } catch (IOException e) {
      String cause = Files.isDirectory(file) ? "this is a folder" : "cannot be read (" + e + ")";
      throw new BadInputException(
          file + ": " + cause + "\nName a readable .json or .jsonl file.", e);
    }
  }

  private static void checkSize(Path file, long bytes) {
    if (bytes > MAX_BYTES) {
      throw new BadInputException(
          file
              + ": the file is larger than "
              + (MAX_BYTES >> 20)
              + " MiB\nSplit it into several files.");
    }
  }
}
