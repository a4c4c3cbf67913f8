package dev.placecheck.lang.internal;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Explains the signs and words that people bring from other languages and from word processors. */
final class ForeignNotation {
  private static final Map<String, String> HINTS = new HashMap<>();
  private static final Set<String> PREFIX_WORDS =
      Set.of("not", "forall", "exists", "if", "for", "let", "return");

  static {
    instead("=", "== ===");
    instead("/=", "!= !== <> ~= ≠");
    instead("<=", "=< ≤");
    instead(">=", "≥");
    instead("&", "&& ∧ and");
    instead("|", "|| ∨ or");
    instead("~", "¬");
    instead("-->", "-> ==> ---> –> → ⇒ ⟶ ⟹ implies");
    instead("<-->", "<-> <=> <==> ↔ ⇔ iff");
    instead("::=", ":= ::");
    instead(":", "∈ in");
    instead("/:", "!: ∉ notin");
    instead("<:", "⊆ ⊂ subset");
    instead("\\/", "∪ union");
    instead("/\\", "∩ inter intersect");
    instead("-", "\\ ∖ − – —");
    instead("*", "×");
    instead("{}", "∅");
    instead("!(x : S) f", "∀ forall for");
    instead("?(x : S) f", "∃ exists");
    instead("condition --> consequence", "if then");
    hint("write `~` before a formula, or `/:` for \"is not in\"", "not");
    hint("write `-->` for an implication, or `>=` to compare", "=>");
    hint("write `(a) /= (b)` for one formula or the other but not both", "xor");
    hint("the remainder of a by b is `a - a / b * b`", "% mod");
    hint("put strings in straight double quotes, as in \"cpu\"", "' ` ‘ ’ “ ” „ « »");
    hint("remove it: a definition ends where the next one starts", ";");
    hint("a comment starts with `//`, and the size of a set is `card(S)`", "#");
    hint("`range(l)` is the set of a list's indices; for integers write `a <= i & i <= b`", "..");
    hint("no comment is open here; comments do not nest", "*/");
    hint("a body is one formula; name a part of it with another definition", "let return");
  }

  private ForeignNotation() {}

  /** Tells whether the token is a name that is a keyword elsewhere. */
  static boolean isWord(Token token) {
    return token.kind() == Token.Kind.NAME && HINTS.containsKey(Names.key(token.text()));
  }

  /** Tells whether it is such a word that the parser takes for a term, to fail only later. */
  static boolean isPrefixWord(Token token) {
    return PREFIX_WORDS.contains(Names.key(token.text()));
  }

  static SpecException explain(Token token) {
    String text = token.text();
    int first = text.codePointAt(0);
    if (text.equals("/*")) {
      return new SpecException(
          token.span(), "this comment is not closed", "end it with `*/`; comments do not nest");
    }
    if (first == '"') {
      return new SpecException(
          token.span(),
          "this string is not closed",
          "end it with a straight `\"` on the same line");
    }
    if (first >= '0' && first <= '9') {
      return new SpecException(
          token.span(),
          token.quoted() + " is not an integer",
          "numbers are whole and have no unit: for 1.5 times x, write `x * 3 / 2`; a name starts with a letter");
    }
    if (Character.isISOControl(first) || Character.getType(first) == Character.FORMAT) {
      return new SpecException(
          token.span(),
          String.format(Locale.ROOT, "there is an invisible character here, U+%04X", first),
          first == 0 ? "the file may be in UTF-16; save it with the encoding UTF-8" : "delete it");
    }
    return new SpecException(
        token.span(), token.quoted() + " is not part of the language", HINTS.get(Names.key(text)));
  }

  private static void instead(String ours, String theirs) {
    hint("write `" + ours + "`", theirs);
  }

  private static void hint(String hint, String spellings) {
    for (String spelling : spellings.split(" ", -1)) {
      HINTS.put(spelling, hint);
    }
  }
}
