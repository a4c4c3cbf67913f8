package dev.placecheck.scheduler.pacemaker.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An XML element under construction. */
final class Element {
  private final String name;
  private final Map<String, String> attributes = new LinkedHashMap<>();
  private final List<Element> children = new ArrayList<>();

  /** Takes the names and values of its attributes in turn. */
  Element(String name, Object... pairs) {
    this.name = name;
    for (int i = 0; i < pairs.length; i += 2) {
      set(pairs[i].toString(), pairs[i + 1]);
    }
  }

  void set(String attribute, Object value) {
    attributes.put(attribute, value.toString());
  }

  /** Returns the new child. */
  Element add(String child, Object... pairs) {
    Element element = new Element(child, pairs);
    children.add(element);
    return element;
  }

  void write(StringBuilder out, String indent) {
    out.append(indent).append('<').append(name);
    attributes.forEach(
        (key, value) ->
            out.append(' ')
                .append(key)
                .append("=\"")
                .append(
                    value
                        .replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace("\"", "&quot;")
                        .replace("\n", "&#10;"))
                .append('"'));
    out.append(children.isEmpty() ? "/>\n" : ">\n");
    children.forEach(child -> child.write(out, indent + "  "));
    if (!children.isEmpty()) {
      out.append(indent).append("</").append(name).append(">\n");
    }
  }
}
