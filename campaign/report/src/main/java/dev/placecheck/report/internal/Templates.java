package dev.placecheck.report.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.reflect.ReflectionObjectHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Fills the pages' templates. Every value is escaped, and its control characters spelled out. */
final class Templates {
  private static final DefaultMustacheFactory FACTORY =
      new DefaultMustacheFactory(name -> new StringReader(resource(name))) {
        @Override
        public void encode(String value, Writer writer) {
          super.encode(PlainText.lines(value), writer);
        }
      };
  private static final String SCRIPT = resource("page.js") + resource("gantt.js");
  private static final Map<String, Object> ASSETS =
      Map.of(
          "style",
          resource("page.css") + resource("gantt.css"),
          "script",
          SCRIPT,
          "scriptHash",
          sha256(SCRIPT),
          "prose",
          (Function<String, String>) Templates::withCode);

  static {
    // Templates ask lists for isEmpty, and the JDK's immutable ones are closed to reflection.
    FACTORY.setObjectHandler(
        new ReflectionObjectHandler() {
          @Override
          public Object coerce(Object value) {
            return value instanceof List<?> list ? new ArrayList<>(list) : value;
          }
        });
  }

  private Templates() {}

  static String render(String name, Object view) {
    return FACTORY
        .compile(name + ".mustache")
        .execute(new StringWriter(), new Object[] {ASSETS, view})
        .toString();
  }

  /** Returns a share as a CSS length. */
  static String percent(long part, long whole) {
    return Math.round(whole == 0 ? 0 : 100_000.0 * part / whole) / 1000.0 + "%";
  }

  /** Sets as code what escaped text has between backticks. */
  private static String withCode(String html) {
    return html.replaceAll("&#96;(.+?)&#96;", "<code>$1</code>");
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(Templates.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String sha256(String text) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
