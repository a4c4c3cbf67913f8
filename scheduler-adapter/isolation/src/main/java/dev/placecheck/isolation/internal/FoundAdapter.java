package dev.placecheck.isolation.internal;

import dev.placecheck.scheduler.SchedulerAdapter;
import java.nio.file.Path;
import java.util.List;

/** An adapter, and the class path of a worker JVM that runs it. */
record FoundAdapter(SchedulerAdapter adapter, List<Path> classpath) {}
