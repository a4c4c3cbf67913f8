package dev.placecheck.lang.internal;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a file's tokens where definitions start. Nothing ends a definition, so without this a
 * mistake at the end of one would be blamed on the next.
 */
final class DefinitionSplitter {
  private DefinitionSplitter() {}

  static List<List<Token>> split(List<Token> tokens) {
    List<List<Token>> definitions = new ArrayList<>();
    int start = 0;
    boolean inBody = false;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (inBody && token.is("::=", "requires", "lifts")) {
        int head = headBefore(tokens, i);
        if (head > 0 && (tokens.get(head).startsLine() || tokens.get(head - 1).endsTerm())) {
          definitions.add(tokens.subList(start, head));
          start = head;
          inBody = false;
        }
      }
      inBody |= token.is("::=");
    }
    if (start < tokens.size()) {
      definitions.add(tokens.subList(start, tokens.size()));
    }
    return definitions;
  }

  /** Returns where {@code restriction name(parameters)} starts if it ends at {@code end}, or -1. */
  private static int headBefore(List<Token> tokens, int end) {
    int name = end - 1;
    if (tokens.get(name).is(")")) {
      int open = 0;
      do {
        Token token = tokens.get(name--);
        if (token.is("::=", "requires", "lifts")) {
          return -1;
        }
        open += token.is(")") ? 1 : token.is("(") ? -1 : 0;
      } while (open > 0);
    }
    if (tokens.get(name).kind() != Token.Kind.NAME) {
      return -1;
    }
    return tokens.get(name - 1).is("discrete", "continuous") ? name - 1 : name;
  }
}
