package dev.placecheck.cli.internal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Lets a command write what it has when Ctrl-C comes, and still choose the exit code. */
final class Shutdown {
  private static final long SECONDS_TO_FINISH = 30;
  private static final CompletableFuture<Integer> EXIT_CODE = new CompletableFuture<>();

  private static final AtomicReference<@Nullable Runnable> STOP = new AtomicReference<>();

  private Shutdown() {}

  /** From now on, a signal runs that action and waits for the command's end. */
  static void calls(Runnable stop) {
    STOP.set(stop);
  }

  /** Runs a command, and ends the JVM with its exit code. */
  static void exitAfter(IntSupplier command) {
    Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::onSignal));
    int code = command.getAsInt();
    EXIT_CODE.complete(code);
    System.exit(code);
  }

  private static void onSignal() {
    Runnable stop = STOP.get();
    if (stop != null && !EXIT_CODE.isDone()) {
      stop.run();
      Runtime.getRuntime()
          .halt(
              EXIT_CODE
                  .completeOnTimeout(ExitCode.INCONCLUSIVE, SECONDS_TO_FINISH, TimeUnit.SECONDS)
                  .join());
    }
  }
}
