package dev.placecheck.lsp.internal;

import dev.placecheck.lang.internal.Diagnostic;
import dev.placecheck.lang.internal.SpecException;
import dev.placecheck.lang.internal.SpecFiles;
import dev.placecheck.lang.internal.SpecSet;
import dev.placecheck.lang.internal.tree.Source;
import dev.placecheck.lang.internal.tree.Span;
import dev.placecheck.specs.internal.Catalogue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open files, and the spec files that they may call. */
final class Workspace {
  private static final int MOST_NEIGHBOURS = 100;

  private final SpecSet catalogue;
  private final List<Symbol> shipped;
  private final List<Path> libraries;
  private final Path copies;
  private final Map<String, Source> open = new LinkedHashMap<>();
  private final Map<String, Document> checked = new HashMap<>();

  /** The catalogue's files are in a jar, so editors get copies of them. */
  Workspace(SpecSet catalogue, List<Path> libraries, Path copies) {
    this.catalogue = catalogue;
    this.libraries = libraries;
    this.copies = copies;
    shipped = Document.shipped(catalogue);
  }

  /** Takes a file's new text, or null once it is closed. */
  void update(String uri, @Nullable String text) {
    open.compute(uri, (unused, old) -> text == null ? null : new Source(uri, text));
    checked.clear();
  }

  Set<String> openUris() {
    return open.keySet();
  }

  Document document(String uri) {
    return checked.computeIfAbsent(
        uri,
        unused ->
            new Document(
                catalogue,
                shipped,
                open.getOrDefault(uri, new Source(uri, "")),
                neighboursOf(uri)));
  }

  List<Diagnostic> diagnostics(String uri) {
    Document document = document(uri);
    List<Diagnostic> all = new ArrayList<>(document.analysis().diagnostics());
    if (pathOf(uri).stream().flatMap(Workspace::siblings).count() > MOST_NEIGHBOURS) {
      all.add(
          Diagnostic.notice(
              new Span(document.source(), 0, 0),
              "only the first " + MOST_NEIGHBOURS + " spec files of this folder are read",
              "name those that this one calls with --specs"));
    }
    return all;
  }

  boolean isOfTheCatalogue(String uri) {
    return pathOf(uri).filter(path -> path.startsWith(copies)).isPresent();
  }

  /** What is open counts as it is in the editor, saved or not. */
  private List<Source> neighboursOf(String uri) {
    Map<Path, Source> neighbours = new TreeMap<>();
    Optional<Path> own = pathOf(uri);
    Stream.concat(
            libraries.stream(),
            own.stream()
                .filter(unused -> !isOfTheCatalogue(uri))
                .flatMap(Workspace::siblings)
                .limit(MOST_NEIGHBOURS))
        .flatMap(Workspace::readable)
        .forEach(
            source ->
                neighbours.put(
                    Path.of(source.name()).normalize(),
                    new Source(Path.of(source.name()).toUri().toString(), source.text())));
    open.forEach(
        (other, source) -> pathOf(other).ifPresent(path -> neighbours.replace(path, source)));
    own.ifPresent(neighbours::remove);
    return List.copyOf(neighbours.values());
  }

  private static Stream<Path> siblings(Path file) {
    try (Stream<Path> all = Files.list(file.resolveSibling(""))) {
      return all
          .filter(path -> path.toString().endsWith(".spec") && Files.isRegularFile(path))
          .sorted()
          .toList()
          .stream();
    } catch (IOException noFolderYet) {
      return Stream.of();
    }
  }

  /** Another file's trouble is shown when that file is opened. */
  private static Stream<Source> readable(Path path) {
    try {
      return SpecFiles.read(path).stream();
    } catch (SpecException unreadable) {
      return Stream.of();
    }
  }

  private static Optional<Path> pathOf(String uri) {
    try {
      return uri.startsWith("file:") ? Optional.of(Path.of(URI.create(uri))) : Optional.empty();
    } catch (IllegalArgumentException notOnThisMachine) {
      return Optional.empty();
    }
  }

  /** Returns where an editor can open a source. */
  String uriOf(Source source) {
    if (!Catalogue.sources().contains(source)) {
      return source.name();
    }
    Path copy = copies.resolve(source.name());
    try {
      Files.createDirectories(copy.getParent());
      return Files.writeString(copy, source.text()).toUri().toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
