package dev.placecheck.campaign.internal.store;

import dev.placecheck.model.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Keeps other runs out of a folder. The system lifts it when its process ends, however that dies.
 */
public final class FolderLock implements AutoCloseable {
  static final String FILE = ".lock";
  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final Duration PAUSE = Duration.ofMillis(20);

  /**
   * Closing any channel to a file drops the process's locks on it, so this JVM never opens a
   * second.
   */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private FolderLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Makes the folder if needed and locks it, or throws a {@link BadInputException}. */
  public static FolderLock of(Path folder) {
    FolderLock lock = attempt(folder);
    if (lock == null) {
      throw new BadInputException(
          "another run is using " + folder + "\nWait for it to end, or name another folder.");
    }
    return lock;
  }

  /** Like {@link #of}, for a folder that others hold only for a moment. */
  public static FolderLock await(Path folder) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (System.nanoTime() - deadline < 0) {
      FolderLock lock = attempt(folder);
      if (lock != null) {
        return lock;
      }
      LockSupport.parkNanos(PAUSE.toNanos());
    }
    return of(folder);
  }

  private static @Nullable FolderLock attempt(Path folder) {
    Path file = null;
    try {
      file = Files.createDirectories(folder).toRealPath().resolve(FILE);
      if (HELD.add(file)) {
        FolderLock lock =
            new FolderLock(
                file, FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
        if (lock.channel.tryLock() != null) {
          return lock;
        }
        lock.close();
      }
    } catch (IOException e) {
      if (file != null) {
        HELD.remove(file);
      }
      throw new BadInputException(
          "cannot use "
              + folder
              + " for results: "
              + (e instanceof FileAlreadyExistsException ? "it is not a folder" : e)
              + "\nName a folder that you may write to.",
          e);
    }
    return null;
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      HELD.remove(file);
    }
  }
}
