package dev.placecheck.campaign.internal.job;

import dev.placecheck.model.BadInputException;
import dev.placecheck.model.internal.StoredCase;
import dev.placecheck.scheduler.Mode;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a case file says of the run that saved it. Such files get passed around, so nothing that
 * could name a program is ever taken from one: of the options, only the switches count.
 */
public record Provenance(Map<String, String> run) {
  private static final String SCHEDULER = "scheduler";
  private static final String MODE = "mode";
  private static final String INTERRUPT = "interrupt";
  private static final String OPTION = "option.";

  public static Provenance of(Setup setup) {
    Map<String, String> run = new TreeMap<>();
    run.put(MODE, setup.mode().toString());
    // The sides stay out, since they can name programs.
    if (setup.compares()) {
      return new Provenance(run);
    }
    run.put(SCHEDULER, setup.scheduler());
    if (setup.interrupt()) {
      run.put(INTERRUPT, "true");
    }
    setup.options().forEach((name, value) -> run.put(OPTION + name, value));
    return new Provenance(run);
  }

  /** Returns what a file says, and for a scenario its mode even if it does not. */
  public static Provenance of(StoredCase stored) {
    Map<String, String> run = new TreeMap<>(stored.run());
    if (!stored.value().events().isEmpty()) {
      run.putIfAbsent(MODE, Mode.SCENARIO.toString());
    }
    return new Provenance(run);
  }

  public String scheduler() {
    return run.getOrDefault(SCHEDULER, Setup.DEFAULT_SCHEDULER);
  }

  public Mode mode() {
    String mode = run.getOrDefault(MODE, Mode.PINNED.toString());
    return Arrays.stream(Mode.values())
        .filter(known -> known.toString().equalsIgnoreCase(mode))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "a case names the unknown mode '"
                        + mode
                        + "'\nUse pinned, free, checker or scenario."));
  }

  public boolean interrupt() {
    return Boolean.parseBoolean(run.get(INTERRUPT));
  }

  /** Returns the options that are true or false. */
  public Map<String, String> switches() {
    return options(true);
  }

  /** Returns the options that a user must give again. */
  public Map<String, String> withheld() {
    return options(false);
  }

  /** Leaves out the options that could show a private name or path. */
  public Provenance fitToPublish() {
    Map<String, String> kept = new TreeMap<>(run);
    withheld().keySet().forEach(name -> kept.remove(OPTION + name));
    return new Provenance(kept);
  }

  private Map<String, String> options(boolean switches) {
    Map<String, String> options = new TreeMap<>();
    run.forEach(
        (key, value) -> {
          boolean isSwitch = value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false");
          if (key.startsWith(OPTION) && isSwitch == switches) {
            options.put(key.substring(OPTION.length()), value);
          }
        });
    return options;
  }
}
