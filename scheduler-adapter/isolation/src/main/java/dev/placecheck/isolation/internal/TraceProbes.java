package dev.placecheck.isolation.internal;

import dev.placecheck.scheduler.internal.Tracer;
import dev.placecheck.scheduler.internal.Tracer.Site;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What traced code calls as it runs. A tracing worker is on one question at a time. */
public final class TraceProbes {
  /** How a condition compares: pairs of opposites, in the order of the JVM's jumps. */
  private static final int EQUAL = 0;

  private static final int LESS = 2;

  private static final Set<String> LEVELS = Set.of("debug", "info", "warn", "error");
  private static final List<Site> SITES = new ArrayList<>();
  private static volatile int[] firstVisits = new int[1 << 16];
  private static int steps;
  private static int mostSteps = Integer.MAX_VALUE;
  private static int changed = Tracer.UNCHANGED;

  private TraceProbes() {}

  static synchronized int register(Tracer.Kind kind, String className, String method, int line) {
    if (SITES.size() == firstVisits.length) {
      firstVisits = Arrays.copyOf(firstVisits, 2 * SITES.size());
    }
    SITES.add(new Site(SITES.size(), kind, className, method, line));
    return SITES.size() - 1;
  }

  static synchronized int registered() {
    return SITES.size();
  }

  static synchronized void start(int site, int limit) {
    Arrays.fill(firstVisits, 0, SITES.size(), 0);
    steps = 0;
    mostSteps = limit;
    changed = site;
  }

  /** Returns the steps taken since the start. */
  static int stop() {
    mostSteps = Integer.MAX_VALUE;
    changed = Tracer.UNCHANGED;
    return steps;
  }

  static synchronized BitSet reached() {
    int[] visits = firstVisits;
    BitSet reached = new BitSet();
    for (int site = SITES.size() - 1; site >= 0; site--) {
      if (visits[site] != 0) {
        reached.set(site);
      }
    }
    return reached;
  }

  static synchronized List<Site> inOrder() {
    return reached().stream()
        .mapToObj(SITES::get)
        .sorted(Comparator.comparingInt(site -> firstVisits[site.number()]))
        .toList();
  }

  public static void visit(int site) {
    // Steps, unlike time, end an endless loop at the same point on any machine.
    if (++steps > mostSteps) {
      throw new IllegalStateException("too many steps");
    }
    int[] visits = firstVisits;
    if (visits[site] == 0) {
      visits[site] = steps;
    }
  }

  public static void returns(@Nullable Object result, int site) {
    if (result == null) {
      visit(site);
    }
  }

  public static boolean isChanged(int site) {
    visit(site);
    return site == changed;
  }

  /** Returns whether to jump. The two sites after a condition's are its ways out. */
  public static boolean jumps(int left, int right, int comparison, int site) {
    boolean holds =
        switch (comparison & ~1) {
          case EQUAL -> left == right;
          case LESS -> left < right;
          default -> left > right;
        };
    boolean jumps = holds ^ (comparison % 2 == 1) ^ isChanged(site);
    visit(site + (jumps ? 1 : 2));
    return jumps;
  }

  @SuppressWarnings("ReferenceEquality") // It stands for the JVM's own comparison.
  public static boolean jumps(
      @Nullable Object left, @Nullable Object right, int comparison, int site) {
    return jumps(left == right ? 0 : 1, 0, comparison, site);
  }

  /** Returns an SLF4J logger that also tells the {@link Transcript}, whatever it is bound to. */
  public static Object overheard(Object logger, Class<?> type) {
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type},
        (proxy, method, arguments) -> {
          if (LEVELS.contains(method.getName())) {
            Transcript.hear(arguments);
            return null;
          }
          return method.invoke(logger, arguments);
        });
  }
}
