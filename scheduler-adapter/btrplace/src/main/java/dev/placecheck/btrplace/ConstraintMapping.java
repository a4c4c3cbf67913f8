package dev.placecheck.btrplace;

import dev.placecheck.model.Support;
import java.util.function.Function;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.scheduler.choco.constraint.ChocoConstraint;
import org.jspecify.annotations.Nullable;

/**
 * Tells which BtrPlace constraint a spec stands for. Immutable.
 *
 * <pre>{@code
 * ConstraintMapping.of(
 *         "apart", Support.of(Restriction.DISCRETE),
 *         Apart.class, args -> new Apart(args.vm(0), args.vm(1)))
 *     .implementedBy(CApart.class)
 * }</pre>
 */
public final class ConstraintMapping {
  private final String name;
  private final Support support;
  private final Class<? extends SatConstraint> type;
  private final Function<Arguments, ? extends SatConstraint> factory;
  private final @Nullable Class<? extends ChocoConstraint> implementation;

  private ConstraintMapping(
      String name,
      Support support,
      Class<? extends SatConstraint> type,
      Function<Arguments, ? extends SatConstraint> factory,
      @Nullable Class<? extends ChocoConstraint> implementation) {
    this.name = name;
    this.support = support;
    this.type = type;
    this.factory = factory;
    this.implementation = implementation;
  }

  /**
   * Maps a spec to a constraint.
   *
   * @param name the spec's name, in any letter case
   * @param support the restrictions to test; the adapter sets one with {@code setContinuous}
   * @param type the exact class of what the factory returns
   * @param factory called from several threads. An {@link IllegalArgumentException} makes the case
   *     unsupported. An exported test passes what the factory read, in that order and unchanged, to
   *     the constructor of {@code type}.
   */
  public static <C extends SatConstraint> ConstraintMapping of(
      String name, Support support, Class<C> type, Function<Arguments, C> factory) {
    return new ConstraintMapping(name, support, type, factory, null);
  }

  /**
   * Returns this mapping with the Choco side of the constraint, which is needed unless BtrPlace has
   * one already.
   *
   * @param choco a public class, with a public constructor that takes the constraint
   */
  public ConstraintMapping implementedBy(Class<? extends ChocoConstraint> choco) {
    return new ConstraintMapping(name, support, type, factory, choco);
  }

  String name() {
    return name;
  }

  Support support() {
    return support;
  }

  Class<? extends SatConstraint> type() {
    return type;
  }

  SatConstraint create(Arguments arguments) {
    return factory.apply(arguments);
  }

  @Nullable Class<? extends ChocoConstraint> implementation() {
    return implementation;
  }
}
