package dev.placecheck.fuzzer.internal.fit;

import dev.placecheck.lang.internal.tree.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * One edit of a formula's text.
 *
 * @param places that all get the new text, in the order of the source
 * @param size how far it takes the formula from what was meant
 */
record Rewrite(List<Span> places, String text, int size) {
  String appliedTo(String source) {
    StringBuilder edited = new StringBuilder(source);
    for (int i = places.size() - 1; i >= 0; i--) {
      edited.replace(places.get(i).start(), places.get(i).end(), text);
    }
    return edited.toString();
  }

  /** Returns it with each pair of brackets left out in turn. */
  Stream<Rewrite> withFewerBrackets() {
    List<Rewrite> fewer = new ArrayList<>();
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == '(') {
        open.push(i);
      } else if (text.charAt(i) == ')' && !open.isEmpty()) {
        int start = open.pop();
        fewer.add(
            new Rewrite(
                places,
                text.substring(0, start) + text.substring(start + 1, i) + text.substring(i + 1),
                size));
      }
    }
    return fewer.stream();
  }
}
