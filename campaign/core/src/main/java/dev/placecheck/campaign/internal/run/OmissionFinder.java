package dev.placecheck.campaign.internal.run;

import dev.placecheck.campaign.internal.check.Examiner;
import dev.placecheck.campaign.internal.check.Omission;
import dev.placecheck.campaign.internal.diff.OpenSides;
import dev.placecheck.campaign.internal.job.Job;
import dev.placecheck.fuzzer.internal.CaseSource;
import dev.placecheck.fuzzer.internal.Changes;
import dev.placecheck.fuzzer.internal.Space;
import dev.placecheck.fuzzer.internal.Subject;
import dev.placecheck.lang.internal.SpecSet;
import dev.placecheck.lang.internal.tree.Attribute;
import dev.placecheck.lang.internal.tree.Spec;
import dev.placecheck.model.EventKind;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.ScenarioSupport;
import dev.placecheck.model.Support;
import dev.placecheck.model.internal.spelling.Spelling;
import dev.placecheck.oracle.internal.Oracle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a job leaves out of the specs and of the scheduler's dialect. */
final class OmissionFinder {
  private OmissionFinder() {}

  static List<Omission> of(Job job, Examiner examiner, List<CaseSource> sources) {
    Space space = examiner.space();
    SpecSet specs = space.oracle().specs();
    boolean all = job.constraints().isEmpty();
    List<Omission> omissions = new ArrayList<>();
    if (examiner.scheduler() instanceof OpenSides sides) {
      sides.leftOut().stream()
          .filter(
              each ->
                  all || job.constraints().stream().anyMatch(each.constraint()::equalsIgnoreCase))
          .forEach(omissions::add);
    }
    for (Spec spec :
        all ? specs.all() : job.constraints().stream().map(space.oracle()::spec).toList()) {
      if (!all || !isOptIn(spec) || space.dialect().constraints().containsKey(spec.name())) {
        add(spec, space, job.settings().restriction(), omissions);
      }
    }
    addLacking(job, space, omissions);
    space.changes().ifPresent(changes -> addEvents(changes, omissions));
    for (String name :
        all ? Subject.supported(space, job.settings().restriction()) : List.<String>of()) {
      if (sources.stream().noneMatch(source -> source.subject().name().equals(name))) {
        omissions.add(
            Omission.of(
                name,
                job.exhaustive() ? Omission.Reason.TOO_MANY_CASES : Omission.Reason.NEWER,
                List.of()));
      }
    }
    List<String> names = specs.all().stream().map(Spec::name).toList();
    for (String declared : space.dialect().constraints().keySet()) {
      if (all && specs.find(declared).isEmpty()) {
        omissions.add(
            new Omission(
                declared,
                Omission.Reason.NO_SPEC,
                Spelling.nearest(declared, names).stream().toList(),
                true));
      }
    }
    Set<String> said = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    omissions.removeIf(omission -> !said.add(omission.what()));
    return omissions;
  }

  /** Such a file holds one scheduler's own rules, which nobody expects of another. */
  private static boolean isOptIn(Spec spec) {
    return spec.any().span().source().text().startsWith("// @optIn");
  }

  private static void addEvents(Changes changes, List<Omission> omissions) {
    Stream.concat(
            Arrays.stream(EventKind.values())
                .filter(kind -> !changes.has(kind))
                .map(kind -> kind + " events"),
            Stream.of(ScenarioSupport.DEMAND, ScenarioSupport.CAPACITY)
                .filter(path -> changes.has(EventKind.RESIZE) && !changes.canChange(path))
                .map(path -> "resizing " + path))
        .forEach(what -> omissions.add(Omission.of(what, Omission.Reason.UNSUPPORTED, List.of())));
  }

  /** Names what the scheduler lacks of the attributes that the run's cases can have. */
  private static void addLacking(Job job, Space space, List<Omission> omissions) {
    Oracle oracle = space.oracle();
    List<Spec> specs =
        job.constraints().isEmpty() || job.settings().mix() > 1
            ? oracle.specs().all()
            : job.constraints().stream().map(oracle::spec).toList();
    List<Attribute> read =
        oracle
            .attributes()
            .readBy(
                specs.stream()
                    .flatMap(spec -> space.rulesOf(spec, job.settings().restriction()).stream())
                    .toList());
    for (Attribute attribute : read) {
      String reason = space.withheld().get(attribute.path());
      if (attribute.isOptIn() && !space.dialect().optIns().contains(attribute.path())) {
        omissions.add(Omission.of(attribute.path(), Omission.Reason.UNSUPPORTED, List.of()));
      } else if (reason != null) {
        omissions.add(Omission.of(attribute.path(), Omission.Reason.PINNED_ONLY, List.of(reason)));
      }
    }
    space
        .dialect()
        .lacking()
        .forEach(
            (path, reason) -> {
              if (read.stream()
                  .anyMatch(attribute -> (path + ".").startsWith(attribute.path() + "."))) {
                omissions.add(Omission.of(path, Omission.Reason.LACKING, List.of(reason)));
              }
            });
  }

  private static void add(
      Spec spec, Space space, @Nullable Restriction only, List<Omission> omissions) {
    Support support = space.dialect().constraints().get(spec.name());
    if (support == null || space.misfitOf(spec).isPresent()) {
      omissions.add(Omission.of(spec.name(), Omission.Reason.UNSUPPORTED, List.of()));
      return;
    }
    if (space.changes().isPresent() && !Subject.supported(space, null).contains(spec.name())) {
      omissions.add(Omission.of(spec.name(), Omission.Reason.NOT_IN_SCENARIOS, List.of()));
      return;
    }
    String reason = space.withheld().get(spec.name());
    if (reason != null) {
      omissions.add(Omission.of(spec.name(), Omission.Reason.PINNED_ONLY, List.of(reason)));
      return;
    }
    List<Restriction> specified = Oracle.restrictionsOf(spec, space.dialect());
    boolean noneShared = Collections.disjoint(specified, support.restrictions());
    for (Restriction restriction : Restriction.values()) {
      String what = restriction + " " + spec.name();
      boolean declared = support.restrictions().contains(restriction);
      if (declared && !specified.contains(restriction)) {
        omissions.add(new Omission(what, Omission.Reason.NO_SUCH_FORM, List.of(), noneShared));
      } else if (!declared && specified.contains(restriction)) {
        omissions.add(Omission.of(what, Omission.Reason.UNSUPPORTED, List.of()));
      } else if (declared && only != null && only != restriction) {
        omissions.add(Omission.of(what, Omission.Reason.RULED_OUT, List.of(only.toString())));
      }
    }
  }
}
