package dev.placecheck.isolation.internal;

import static java.util.Objects.requireNonNull;

import dev.placecheck.model.Action;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Support;
import dev.placecheck.scheduler.Question;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries a value with its type: null, a string, a number, a flag, bytes, a constant, a question, a
 * dialect, or any list, set, map by strings or record of these. So a new answer, request or kind of
 * argument needs nothing here.
 */
final class WireValues {
  private enum Tag {
    NULL,
    STRING,
    LONG,
    INTEGER,
    BOOLEAN,
    BYTES,
    QUESTION,
    ACTION,
    CONSTANT,
    RECORD,
    LIST,
    SET,
    MAP
  }

  private static final Tag[] TAGS = Tag.values();
  private static final Map<String, RecordType> RECORDS = new ConcurrentHashMap<>();

  private static final Map<String, Object[]> CONSTANTS = new ConcurrentHashMap<>();

  private record RecordType(List<Field> fields, Constructor<?> constructor) {}

  private WireValues() {}

  @SuppressWarnings("unchecked") // A key that is no string fails when it is written.
  static void write(WireOut out, @Nullable Object value) {
    if (value == null) {
      out.constant(Tag.NULL);
    } else if (value instanceof String text) {
      out.constant(Tag.STRING).string(text);
    } else if (value instanceof Number number) {
      out.constant(value instanceof Integer ? Tag.INTEGER : Tag.LONG).number(number.longValue());
    } else if (value instanceof Boolean flag) {
      out.constant(Tag.BOOLEAN).flag(flag);
    } else if (value instanceof byte[] bytes) {
      out.constant(Tag.BYTES).bytes(bytes);
    } else if (value instanceof Question question) {
      QuestionCodec.write(out.constant(Tag.QUESTION), question);
    } else if (value instanceof Action action) {
      QuestionCodec.writeAction(out.constant(Tag.ACTION), action);
    } else if (value instanceof Enum<?> constant) {
      out.constant(Tag.CONSTANT).string(constant.getDeclaringClass().getName());
      out.constant(constant);
    } else if (value instanceof Record || value instanceof Dialect || value instanceof Support) {
      writeRecord(out.constant(Tag.RECORD), value);
    } else if (value instanceof List<?> items) {
      out.constant(Tag.LIST).list(items, WireValues::write);
    } else if (value instanceof Set<?> members) {
      out.constant(Tag.SET).list(members, WireValues::write);
    } else {
      out.constant(Tag.MAP).map((Map<String, ?>) value, WireValues::write);
    }
  }

  static Object read(WireIn in) {
    return requireNonNull(readOrNull(in));
  }

  static @Nullable Object readOrNull(WireIn in) {
    return switch (in.constant(TAGS)) {
      case NULL -> null;
      case STRING -> in.string();
      case LONG -> in.number();
      case INTEGER -> in.integer();
      case BOOLEAN -> in.flag();
      case BYTES -> in.bytes();
      case QUESTION -> QuestionCodec.read(in);
      case ACTION -> QuestionCodec.readAction(in);
      case CONSTANT ->
          CONSTANTS
              .computeIfAbsent(in.string(), name -> classNamed(name).getEnumConstants())[
              in.integer()];
      case RECORD -> readRecord(in);
      case LIST -> in.list(WireValues::read);
      case SET -> Collections.unmodifiableSet(new LinkedHashSet<>(in.list(WireValues::read)));
      case MAP -> Collections.unmodifiableMap(in.map(WireValues::read));
    };
  }

  private static void writeRecord(WireOut out, Object value) {
    String name = value.getClass().getName();
    out.string(name);
    try {
      for (Field field : RECORDS.computeIfAbsent(name, WireValues::recordNamed).fields()) {
        write(out, field.get(value));
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Object readRecord(WireIn in) {
    RecordType type = RECORDS.computeIfAbsent(in.string(), WireValues::recordNamed);
    @Nullable Object[] components = new Object[type.fields().size()];
    for (int i = 0; i < components.length; i++) {
      components[i] = readOrNull(in);
    }
    try {
      return type.constructor().newInstance(components);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Like a record, a dialect and a support have a constructor that takes their fields in order. */
  private static RecordType recordNamed(String name) {
    Class<?> type = classNamed(name);
    List<Field> fields =
        Stream.of(type.getDeclaredFields())
            .filter(field -> !Modifier.isStatic(field.getModifiers()))
            .toList();
    fields.forEach(field -> field.setAccessible(true));
    try {
      Constructor<?> constructor =
          type.getDeclaredConstructor(fields.stream().map(Field::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      return new RecordType(fields, constructor);
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Class<?> classNamed(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
