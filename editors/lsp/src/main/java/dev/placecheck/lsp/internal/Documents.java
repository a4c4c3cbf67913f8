package dev.placecheck.lsp.internal;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.placecheck.lang.internal.SpecWords;
import dev.placecheck.lang.internal.tree.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** Answers an editor's questions about its files. One thread reads and answers all messages. */
public final class Documents implements TextDocumentService {
  private final Workspace workspace;
  private final Consumer<PublishDiagnosticsParams> editor;

  Documents(Workspace workspace, Consumer<PublishDiagnosticsParams> editor) {
    this.workspace = workspace;
    this.editor = editor;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    update(params.getTextDocument().getUri(), params.getTextDocument().getText());
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    params
        .getContentChanges()
        .forEach(whole -> update(params.getTextDocument().getUri(), whole.getText()));
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    update(params.getTextDocument().getUri(), null);
    editor.accept(new PublishDiagnosticsParams(params.getTextDocument().getUri(), List.of()));
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    // The text is already known.
  }

  /** A change in one file can break or mend the others. */
  private void update(String uri, @Nullable String text) {
    workspace.update(uri, text);
    for (String open : workspace.openUris()) {
      editor.accept(
          new PublishDiagnosticsParams(
              open, workspace.isOfTheCatalogue(open) ? List.of() : diagnostics(open)));
    }
  }

  private List<Diagnostic> diagnostics(String uri) {
    return workspace.diagnostics(uri).stream()
        .map(
            each ->
                new Diagnostic(
                    Positions.of(each.span()),
                    each.message() + (each.hint() == null ? "" : "\nhint: " + each.hint()),
                    switch (each.severity()) {
                      case ERROR -> DiagnosticSeverity.Error;
                      case WARNING -> DiagnosticSeverity.Warning;
                      case NOTICE -> DiagnosticSeverity.Information;
                    },
                    "placecheck"))
        .toList();
  }

  @Override
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    String text =
        at(
            params,
            (document, offset) ->
                Stream.concat(
                        document.meaningsAt(offset).stream().map(Symbol::markdown),
                        document.typeAt(offset).stream()
                            .map(type -> "This is " + SpecWords.describe(type) + "."))
                    .collect(Collectors.joining("\n\n")));
    CompletableFuture<@Nullable Hover> answer = new CompletableFuture<>();
    answer.complete(
        text.isEmpty() ? null : new Hover(new MarkupContent(MarkupKind.MARKDOWN, text)));
    return answer;
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    Map<String, CompletionItem> items = new LinkedHashMap<>();
    at(
            params,
            (document, offset) ->
                document.isInComment(offset) ? Stream.<Symbol>of() : document.visibleAt(offset))
        .forEach(
            symbol -> {
              CompletionItem item = new CompletionItem(symbol.name());
              item.setKind(symbol.kind());
              item.setDetail(symbol.code().split("::=", -1)[0].strip());
              item.setDocumentation(symbol.doc());
              items.putIfAbsent(symbol.name() + " " + symbol.kind(), item);
            });
    return completedFuture(Either.forLeft(List.copyOf(items.values())));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return completedFuture(
        Either.forLeft(
            at(params, Document::meaningsAt).stream()
                .flatMap(symbol -> Stream.ofNullable(symbol.declaration()))
                .map(this::location)
                .toList()));
  }

  private Location location(Span span) {
    return new Location(workspace.uriOf(span.source()), Positions.of(span));
  }

  private <T> T at(TextDocumentPositionParams place, BiFunction<Document, Integer, T> question) {
    Document document = workspace.document(place.getTextDocument().getUri());
    return question.apply(
        document, Positions.offset(document.source().text(), place.getPosition()));
  }
}
