package dev.placecheck.lsp.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.placecheck.lang.internal.Diagnostic;
import dev.placecheck.lang.internal.SpecSet;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Type;
import dev.placecheck.specs.internal.Catalogue;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Position;
import org.testng.annotations.Test;

public class DocumentTest {
  private static final SpecSet CATALOGUE = Catalogue.oracle().specs();
  private static final List<Symbol> SHIPPED = Document.shipped(CATALOGUE);
  private static final String FILE =
      """
      /** Cut off. */
      broken(vs <: vms) ::= !(v : vs) hosts(v) &
      typo(v : vms) ::= vmState(v) = runing
      caller(ws <: vms) ::= broken(ws)
      sound(n : nodes, vs <: vms) ::= spread(running(n)) & !(v : vs) running(n) <: {w . w : colocated(v)}
      """;

  private static Document of(String text, String... neighbours) {
    return new Document(
        CATALOGUE,
        SHIPPED,
        new Source("mine", text),
        Stream.of(neighbours).map(each -> new Source(each, each)).toList());
  }

  private static List<String> messages(Document document) {
    return document.analysis().diagnostics().stream().map(Diagnostic::message).toList();
  }

  @Test
  public void eachMistakeIsReportedAndNoneThatFollowsFromIt() {
    assertThat(messages(of(FILE))).hasSize(2).contains("unknown name `runing`");
  }

  @Test
  public void soundDefinitionsKeepTheirTypesBesideBrokenOnes() {
    Document document = of(FILE);
    assertThat(document.typeAt(FILE.indexOf("w . w"))).contains(Type.Scalar.VM);
    assertThat(document.meaningsAt(FILE.indexOf("running(n)")))
        .extracting(Symbol::code)
        .containsExactly("running(a node) : a set of VMs");
    assertThat(document.meaningsAt(FILE.indexOf("spread")))
        .singleElement()
        .satisfies(
            symbol -> {
              assertThat(symbol.doc()).startsWith("No two of the VMs");
              assertThat(symbol.declaration().source().name())
                  .isEqualTo("catalogue/placement.spec");
            });
  }

  @Test
  public void namesAreFoundInABrokenDefinition() {
    Document document = of(FILE);
    assertThat(document.meaningsAt(FILE.indexOf("v) &")))
        .extracting(symbol -> symbol.declaration().start())
        .containsExactly(FILE.indexOf("v : vs"));
    assertThat(document.meaningsAt(FILE.indexOf("broken(ws)")))
        .extracting(Symbol::doc)
        .containsExactly("Cut off.");
    assertThat(document.visibleAt(FILE.indexOf("&") + 1).map(Symbol::name))
        .startsWith("v", "vs")
        .contains("typo", "hosted", "spread", "sleeping")
        .doesNotContain("ws");
  }

  @Test
  public void aNeighbourMayBeCalledAndMayBeBrokenOrADraft() {
    String mine = "mine(v : vms) ::= theirs(v)";
    assertThat(messages(of(mine))).hasSize(1);
    assertThat(
            messages(of(mine, "theirs(v : vms) ::= true\nother ::= (", "mine(v : vms) ::= false")))
        .isEmpty();
  }

  @Test
  public void everyPrefixOfAFileCanBeAskedAbout() {
    String text =
        "\uFEFFtype T ::= {a : 0..2}\r\nattribute é(n : nodes) : T\r\n/** 😀 */ placement p(v : vms, n : nodes) ::= a(é(n)) < card({x . x : active(n), x /= v})";
    for (int end = 0; end <= text.length(); end++) {
      Document document = of(text.substring(0, end));
      assertThat(document.visibleAt(end)).isNotEmpty();
      assertThat(document.meaningsAt(end)).doesNotContainNull();
      for (Diagnostic mistake : document.analysis().diagnostics()) {
        assertThat(Positions.of(mistake.span()).getEnd().getLine()).isLessThan(3);
      }
    }
    assertThat(messages(of(text))).isEmpty();
    assertThat(Positions.offset(text, new Position(2, 10))).isEqualTo(text.indexOf("placement"));
  }

  @Test
  public void everyBuiltInFunctionIsDocumented() {
    assertThat(CATALOGUE.functions())
        .extracting(function -> Symbol.of(function).doc())
        .doesNotContain("");
  }

  @Test
  public void aCommentIsToldFromCode() {
    String text = "a(v : vms) ::= true // one\n/* two */ b() ::= \"//\" = three /* four";
    assertThat(
            Stream.of("true", "one", "two", "three", "four")
                .filter(word -> of(text).isInComment(text.indexOf(word) + word.length())))
        .containsExactly("one", "two", "four");
  }

  @Test
  public void aParameterHasItsTypeWhereItIsDeclared() {
    String text = "a(vs <: vms, nb : int) ::= card(vs) <= nb";
    assertThat(of(text).typeAt(text.indexOf("vs"))).contains(new Type.SetOf(Type.Scalar.VM));
    assertThat(of(text).typeAt(text.indexOf("nb"))).contains(Type.Scalar.INT);
  }
}
