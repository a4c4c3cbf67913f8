package dev.placecheck.campaign.internal.store;

import static dev.placecheck.campaign.internal.store.Conversions.ifAny;
import static dev.placecheck.campaign.internal.store.Conversions.map;

import dev.placecheck.campaign.internal.check.Cause;
import dev.placecheck.campaign.internal.diff.Replies;
import dev.placecheck.campaign.internal.diff.Reply;
import dev.placecheck.campaign.internal.explain.AttributeRow;
import dev.placecheck.campaign.internal.explain.Breach;
import dev.placecheck.campaign.internal.explain.Explanation;
import dev.placecheck.campaign.internal.explain.Suspect;
import dev.placecheck.campaign.internal.explain.Timeline;
import dev.placecheck.campaign.internal.finding.Diagnosis;
import dev.placecheck.campaign.internal.finding.Probes;
import dev.placecheck.campaign.internal.finding.Remedy;
import dev.placecheck.model.Case;
import dev.placecheck.model.Label;
import dev.placecheck.model.Restriction;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.internal.Remark;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A diagnosis as state.json has it. The names of the components are the format. */
record StoredDiagnosis(
    String id,
    String constraint,
    Restriction restriction,
    Label label,
    String check,
    Cause cause,
    Diagnosis.Standing standing,
    Case example,
    boolean holds,
    Told explanation,
    Set<Remedy> cures,
    Set<Remedy> meets,
    Set<String> kin,
    @Nullable StoredDiagnosis ordinary) {
  record Told(
      String sentence,
      List<String> constraints,
      Chart timeline,
      @Nullable FalsePart breach,
      String answer,
      List<String> frames,
      List<Note> remarks,
      @Nullable Sides replies,
      List<Place> suspects,
      List<String> log,
      List<String> meanings) {
    static Told of(Explanation told) {
      return new Told(
          told.sentence(),
          told.constraints(),
          Chart.of(told.timeline()),
          ifAny(
              told.breach(),
              part -> new FalsePart(part.rule(), part.tick(), part.falsePart(), part.values())),
          told.answer(),
          told.frames(),
          map(told.remarks(), remark -> new Note(remark.kind(), remark.text())),
          ifAny(
              told.replies(),
              sides -> new Sides(map(sides.all(), Said::of), sides.mode(), sides.hasFormula())),
          map(told.suspects(), at -> new Place(at.className(), at.method(), at.line(), at.why())),
          told.log(),
          told.meanings());
    }

    Explanation read(Case example) {
      return new Explanation(
          sentence,
          constraints,
          timeline.read(example),
          ifAny(breach, part -> new Breach(part.rule, part.tick, part.falsePart, part.values)),
          answer,
          frames,
          map(remarks, note -> new Remark(note.kind, note.text)),
          ifAny(
              replies,
              sides -> new Replies(map(sides.all, Said::read), sides.mode, sides.hasFormula)),
          map(suspects, at -> new Suspect(at.className, at.method, at.line, at.why)),
          log,
          meanings);
    }
  }

  record Chart(long lastTick, List<Row> lanes, List<Truth> truth) {
    static Chart of(Timeline chart) {
      return new Chart(
          chart.lastTick(),
          map(chart.lanes(), lane -> new Row(lane.node(), map(lane.bars(), Mark::of))),
          map(chart.truth(), part -> new Truth(part.holds(), part.from(), part.to())));
    }

    Timeline read(Case example) {
      return new Timeline(
          lastTick,
          map(lanes, row -> new Timeline.Lane(row.node, map(row.bars, Mark::read))),
          map(truth, part -> new Timeline.Stretch(part.holds, part.from, part.to)),
          AttributeRow.of(example));
    }
  }

  record Row(String node, List<Mark> bars) {}

  record Mark(String subject, Timeline.Look look, String text, long from, long to) {
    static Mark of(Timeline.Bar bar) {
      return new Mark(bar.subject(), bar.look(), bar.text(), bar.from(), bar.to());
    }

    Timeline.Bar read() {
      return new Timeline.Bar(subject, look, text, from, to);
    }
  }

  record Truth(boolean holds, long from, long to) {}

  record FalsePart(String rule, long tick, String falsePart, List<String> values) {}

  record Place(String className, String method, int line, String why) {}

  record Note(Remark.Kind kind, String text) {}

  record Sides(List<Said> all, Mode mode, boolean hasFormula) {}

  record Said(
      String side,
      Reply.Stance stance,
      String exception,
      String detail,
      List<String> frames,
      Reply.Judgement judgement) {
    static Said of(Reply reply) {
      return new Said(
          reply.side(),
          reply.stance(),
          reply.exception(),
          reply.detail(),
          reply.frames(),
          reply.judgement());
    }

    Reply read() {
      return new Reply(side, stance, exception, detail, frames, judgement);
    }
  }

  static StoredDiagnosis of(Diagnosis found) {
    return new StoredDiagnosis(
        found.id(),
        found.constraint(),
        found.restriction(),
        found.label(),
        found.check(),
        found.cause(),
        found.standing(),
        found.example(),
        found.holds(),
        Told.of(found.explanation()),
        found.cures(),
        found.meets(),
        found.probes().kin(),
        ifAny(found.probes().ordinary(), StoredDiagnosis::of));
  }

  Diagnosis read() {
    return new Diagnosis(
        id,
        constraint,
        restriction,
        label,
        check,
        cause,
        standing,
        example,
        holds,
        explanation.read(example),
        cures,
        meets,
        new Probes(kin, ifAny(ordinary, StoredDiagnosis::read)));
  }
}
