package dev.placecheck.lang.internal;

import java.util.List;

/** Says in the author's terms why the parser stopped at a token. */
final class SyntaxErrors {
  private final List<Token> tokens;
  private final int stop;

  SyntaxErrors(List<Token> tokens, int stop) {
    this.tokens = tokens;
    this.stop = stop;
  }

  SpecException inDefinition() {
    return inFormula();
  }

  SpecException inFormula() {
    if (stop == tokens.size()) {
      return new SpecException(
          Spans.after(tokens.get(stop - 1).span()), "the text stops too early", null);
    }
    return new SpecException(
        tokens.get(stop).span(), tokens.get(stop).quoted() + " is not expected here", null);
  }
}
