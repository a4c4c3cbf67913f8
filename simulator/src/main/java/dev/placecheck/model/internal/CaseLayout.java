package dev.placecheck.model.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/** Gives a line to each key of a case, and to each node, VM, action and constraint. */
final class CaseLayout extends MinimalPrettyPrinter {
  private static final long serialVersionUID = 1;

  @Override
  public void beforeObjectEntries(JsonGenerator out) throws IOException {
    out.writeRaw(inCase(out) ? "\n  " : "");
  }

  @Override
  public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
    out.writeRaw(": ");
  }

  @Override
  public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
    out.writeRaw(inCase(out) ? ",\n  " : ", ");
  }

  @Override
  public void writeEndObject(JsonGenerator out, int entries) throws IOException {
    out.writeRaw(inCase(out) ? "\n}\n" : "}");
  }

  @Override
  public void beforeArrayValues(JsonGenerator out) throws IOException {
    out.writeRaw(inSection(out) ? "\n    " : "");
  }

  @Override
  public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
    out.writeRaw(inSection(out) ? ",\n    " : ", ");
  }

  @Override
  public void writeEndArray(JsonGenerator out, int values) throws IOException {
    out.writeRaw(inSection(out) && values > 0 ? "\n  ]" : "]");
  }

  private static boolean inCase(JsonGenerator out) {
    return out.getOutputContext().getNestingDepth() == 1;
  }

  private static boolean inSection(JsonGenerator out) {
    return out.getOutputContext().getNestingDepth() == 2;
  }
}
