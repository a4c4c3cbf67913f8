package dev.placecheck.fuzzer.internal.fit;

import dev.placecheck.lang.internal.tree.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One edit of a formula's text.
 *
 * @param places that all get the new text, in the order of the source
 * @param size how far it takes the formula from what was meant
 * @param site null if it has several places
 */
record Rewrite(List<Span> places, String text, int size, @Nullable Site site) {
  /** The term that has the edit, and what can be written there. */
  record Site(Span term, Phrases phrases) {}

  /** Returns it under each condition in turn, with the old term wherever that is false. */
  Stream<Rewrite> conditional() {
    if (site == null) {
      return Stream.of();
    }
    Span term = site.term();
    String source = term.source().text();
    String edited = appliedTo(source);
    String branches =
        ", ("
            + edited.substring(term.start(), term.end() + edited.length() - source.length())
            + "), ("
            + source.substring(term.start(), term.end())
            + "))";
    return site.phrases()
        .conditions()
        .map(
            test ->
                new Rewrite(List.of(term), "if(" + test + branches, size + test.length(), null));
  }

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
                size,
                site));
      }
    }
    return fewer.stream();
  }
}
