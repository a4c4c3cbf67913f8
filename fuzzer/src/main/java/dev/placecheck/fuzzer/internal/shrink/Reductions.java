package dev.placecheck.fuzzer.internal.shrink;

import dev.placecheck.fuzzer.internal.edit.Amounts;
import dev.placecheck.fuzzer.internal.edit.ArgumentEditor;
import dev.placecheck.fuzzer.internal.edit.Edits;
import dev.placecheck.fuzzer.internal.edit.EventEditor;
import dev.placecheck.fuzzer.internal.edit.NodeEditor;
import dev.placecheck.fuzzer.internal.edit.NumberEditor;
import dev.placecheck.fuzzer.internal.edit.StepEditor;
import dev.placecheck.fuzzer.internal.edit.VmEditor;
import dev.placecheck.fuzzer.internal.generate.Integers;
import dev.placecheck.model.internal.NodeSetup;
import dev.placecheck.oracle.internal.Trial;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Candidates with earlier ticks and lower numbers. */
final class Reductions {
  /** Above this, an exact threshold would cost a scheduler thousands of questions. */
  private static final long LARGEST_EXACT = 1L << 33;

  /** Above this, steps of one would use up the budget and get nowhere. */
  private static final long LARGEST_STEPPED = 64;

  private Reductions() {}

  /**
   * Returns numbers nearer to 0: the boldest first, and the neighbour last, so that a threshold is
   * found by halving. Round numbers come early, since what fails at 1000 often does at 10 and at
   * nothing between. A huge value falls to those alone.
   */
  static LongStream towardsZero(long value) {
    long size = Math.abs(Math.max(value, -Long.MAX_VALUE));
    LongStream halving =
        LongStream.iterate(size > LARGEST_EXACT ? 0 : size / 2, gap -> gap != 0, gap -> gap / 2)
            .map(gap -> size - gap);
    return LongStream.concat(
            LongStream.concat(LongStream.of(0, 1), Integers.roundBelow(size)), halving)
        .filter(lower -> lower < size)
        .distinct()
        .map(lower -> Long.signum(value) * lower);
  }

  private static Stream<Trial> lowered(NumberEditor number) {
    return number.withEach(towardsZero(number.value()));
  }

  static LongStream ticks(Trial trial) {
    return trial.schedule().steps().stream()
        .flatMapToLong(step -> LongStream.of(step.start(), step.end()));
  }

  static Stream<Trial> time(Trial trial) {
    long[] ticks = ticks(trial).sorted().distinct().toArray();
    Stream<Trial> packed =
        LongStream.of(0, 1)
            .filter(first -> ticks.length > 0 && first <= ticks[0])
            .mapToObj(
                first -> Edits.retimed(trial, tick -> first + Arrays.binarySearch(ticks, tick)));
    Stream<Trial> cut =
        Arrays.stream(ticks)
            .filter(from -> from > 0 && from <= LARGEST_STEPPED)
            .mapToObj(from -> Edits.retimed(trial, tick -> tick >= from ? tick - 1 : tick));
    Stream<Trial> single =
        StepEditor.all(trial)
            .flatMap(action -> Stream.concat(lowered(action.start()), lowered(action.duration())));
    return Stream.of(packed, cut, single).flatMap(Function.identity());
  }

  static Stream<Trial> capacities(Trial trial) {
    return NodeEditor.all(trial)
        .flatMap(NodeEditor::capacities)
        .filter(capacity -> capacity.value() != NodeSetup.UNLIMITED)
        .flatMap(
            limit -> Stream.concat(Stream.of(limit.with(NodeSetup.UNLIMITED)), lowered(limit)));
  }

  static Stream<Trial> demands(Trial trial) {
    return Stream.of(
            VmEditor.all(trial).flatMap(VmEditor::demands),
            StepEditor.all(trial).map(StepEditor::amount),
            EventEditor.all(trial).flatMap(EventEditor::amount))
        .flatMap(Function.identity())
        .flatMap(Reductions::lowered);
  }

  static Stream<Trial> numbers(Trial trial) {
    return ArgumentEditor.numbers(trial)
        .flatMap(number -> towardsZero(number.value()).mapToObj(number::with));
  }

  /**
   * Lowers all quantities at once, as a demand and the capacity that it just fits can only fall
   * together.
   */
  static Stream<Trial> allQuantities(Trial trial) {
    if (trial.schedule().resources().isEmpty()
        && ArgumentEditor.numbers(trial).allMatch(number -> number.value() <= LARGEST_STEPPED)) {
      return Stream.of();
    }
    return Stream.<LongUnaryOperator>of(
            amount -> Math.min(amount, 1),
            amount -> amount / 1024,
            amount -> amount / 2,
            amount -> amount - amount / 2,
            amount -> amount > LARGEST_STEPPED ? amount : Math.max(0, amount - 1))
        .flatMap(
            lower -> {
              Trial scaled = Amounts.mapAll(trial, lower);
              LongUnaryOperator ifPositive =
                  number -> number > 0 ? lower.applyAsLong(number) : number;
              return Stream.of(ArgumentEditor.mapNumbers(scaled, ifPositive), scaled);
            });
  }
}
