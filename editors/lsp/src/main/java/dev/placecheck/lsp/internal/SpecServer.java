package dev.placecheck.lsp.internal;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.placecheck.lang.internal.SpecSet;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The language server's life, from the editor's first message to its last. */
public final class SpecServer implements LanguageServer {
  private final Documents documents;
  private final CompletableFuture<Future<Void>> listening = new CompletableFuture<>();
  private @Nullable LanguageClient editor;
  private volatile boolean shutDown;

  private SpecServer(Workspace workspace) {
    documents = new Documents(workspace, found -> requireNonNull(editor).publishDiagnostics(found));
  }

  /**
   * Serves until the editor leaves, and returns whether it said so first.
   *
   * @param libraries spec files and folders that every file may call
   * @param copies where to put the catalogue's files for the editor to open
   */
  public static boolean serve(
      SpecSet catalogue, List<Path> libraries, Path copies, InputStream in, OutputStream out)
      throws InterruptedException {
    SpecServer server = new SpecServer(new Workspace(catalogue, libraries, copies));
    Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, in, out);
    server.editor = launcher.getRemoteProxy();
    server.listening.complete(launcher.startListening());
    try {
      server.listening.join().get();
    } catch (CancellationException | ExecutionException left) {
      return server.shutDown;
    }
    return server.shutDown;
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    ServerCapabilities offers = new ServerCapabilities();
    offers.setTextDocumentSync(TextDocumentSyncKind.Full);
    offers.setHoverProvider(true);
    offers.setDefinitionProvider(true);
    offers.setCompletionProvider(new CompletionOptions());
    return completedFuture(new InitializeResult(offers, new ServerInfo("placecheck")));
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    shutDown = true;
    return completedFuture(null);
  }

  @Override
  public void exit() {
    listening.join().cancel(true);
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return documents;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return new NoSettings();
  }

  @Override
  public void setTrace(SetTraceParams params) {
    // There is nothing to trace.
  }

  /** Editors send these unasked. */
  public static final class NoSettings implements WorkspaceService {
    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {}

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {}
  }
}
