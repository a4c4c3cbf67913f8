package dev.placecheck.btrplace;

import dev.placecheck.btrplace.internal.LatePins;
import dev.placecheck.btrplace.internal.TimePin;
import dev.placecheck.model.ActionKind;
import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.Restriction;
import dev.placecheck.model.Support;
import dev.placecheck.model.VmState;
import dev.placecheck.scheduler.SchedulerSettings;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.btrplace.model.constraint.SatConstraint;
import org.btrplace.model.view.ShareableResource;
import org.btrplace.scheduler.choco.DefaultParameters;
import org.btrplace.scheduler.choco.constraint.ChocoConstraint;
import org.btrplace.scheduler.choco.constraint.ChocoMapper;
import org.btrplace.scheduler.choco.transition.RelocatableVM;
import org.btrplace.scheduler.choco.view.CNetwork;

/** The constraints that BtrPlace can be asked about, built in or a user's, and their Choco side. */
final class Vocabulary {
  private static final String CAPACITY = "capacity";

  private final Map<String, ConstraintMapping> mappings =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<Class<?>, Class<?>> implementations = new HashMap<>();
  private final Map<Class<?>, Class<?>> ownImplementations = new LinkedHashMap<>();
  private final ChocoMapper mapper = new DefaultParameters().getMapper();

  private final ModelAttributes attributes;

  Vocabulary(List<ConstraintMapping> own, SchedulerSettings settings) {
    for (ConstraintMapping builtIn : BuiltInMappings.all()) {
      if (mapper.constraintHasMapping(builtIn.type())) {
        SatConstraint sample = builtIn.create(new SampleArguments());
        implementations.put(builtIn.type(), mapper.get(sample).getClass());
        mappings.put(builtIn.name(), builtIn);
      }
    }
    own.forEach(this::add);
    mapper.mapConstraint(TimePin.class, TimePin.Injector.class);
    mapper.mapConstraint(LatePins.class, LatePins.Injector.class);
    attributes = new ModelAttributes(settings, mappings::containsKey);
  }

  ModelAttributes attributes() {
    return attributes;
  }

  ChocoMapper mapper() {
    return mapper;
  }

  /** Returns whether BtrPlace keeps that rule by what its model holds, with no constraint. */
  boolean isOnTheModel(String name) {
    return (name.equalsIgnoreCase(NetworkView.RULE) || name.equalsIgnoreCase(Reinstantiation.RULE))
        && !mappings.containsKey(name);
  }

  ConstraintMapping mapping(String name) {
    ConstraintMapping mapping = mappings.get(name);
    if (mapping == null) {
      throw new UnsupportedCase("no BtrPlace constraint is mapped to " + name);
    }
    return mapping;
  }

  /** Returns the Choco classes that users gave, by constraint class. */
  Map<Class<?>, Class<?>> ownImplementations() {
    return ownImplementations;
  }

  List<String> implementationClasses(String name) {
    if (name.equalsIgnoreCase(CAPACITY)) {
      return List.of(mapper.get(new ShareableResource(CAPACITY)).getClass().getName());
    }
    if (isOnTheModel(name)) {
      return List.of(
          name.equalsIgnoreCase(NetworkView.RULE)
              ? CNetwork.class.getName()
              : RelocatableVM.class.getName());
    }
    return Optional.ofNullable(mappings.get(name))
        .map(mapping -> implementations.get(mapping.type()))
        .map(implementation -> List.of(implementation.getName()))
        .orElse(List.of());
  }

  Dialect.Builder dialect(int horizon, Predicate<Class<?>> solvable) {
    Support always = Support.of(Restriction.CONTINUOUS);
    Dialect.Builder dialect =
        Dialect.builder()
            // Allocations are BtrPlace's own choice, and its mapping has no VM yet to be forged.
            .actions(EnumSet.complementOf(EnumSet.of(ActionKind.FORGE, ActionKind.ALLOCATE)))
            .actionsAtZero(Set.of(ActionKind.KILL))
            .vmStates(Set.of(VmState.READY, VmState.RUNNING, VmState.SLEEPING))
            .attributes(
                Stream.of(attributes.paths(), NetworkView.ATTRIBUTES, Reinstantiation.ATTRIBUTES)
                    .flatMap(Collection::stream)
                    .toList())
            .optIn(NetworkView.POST_COPY)
            .pinnedOnly(NetworkView.POST_COPY, NetworkView.PINNED_ONLY)
            .maxTick(horizon)
            .maxQuantity(Resources.MAX_QUANTITY)
            .constraint("noVMsOnOfflineNodes", always.assumedInitially())
            .constraint("toRunning", always)
            .constraint("toReady", always)
            .constraint("toSleeping", always)
            .constraint(CAPACITY, always.assumedInitially());
    attributes.paths().forEach(dialect::optIn);
    if (isOnTheModel(NetworkView.RULE)) {
      dialect
          .constraint(NetworkView.RULE, NetworkView.SUPPORT)
          .pinnedOnly(NetworkView.RULE, NetworkView.PINNED_ONLY);
    }
    if (isOnTheModel(Reinstantiation.RULE)) {
      dialect
          .constraint(Reinstantiation.RULE, Reinstantiation.SUPPORT)
          .pinnedOnly(
              Reinstantiation.RULE,
              "only a pinned plan says how long a copy takes, and BtrPlace has no checker for it");
    }
    mappings.values().stream()
        .filter(mapping -> solvable.test(mapping.type()))
        .forEach(mapping -> dialect.constraint(mapping.name(), mapping.support()));
    return dialect;
  }

  private void add(ConstraintMapping mapping) {
    Class<? extends ChocoConstraint> choco = mapping.implementation();
    if (choco != null) {
      requireConstructor(choco, mapping.type());
      mapper.mapConstraint(mapping.type(), choco);
      implementations.put(mapping.type(), choco);
      ownImplementations.put(mapping.type(), choco);
    } else if (!mapper.constraintHasMapping(mapping.type())) {
      throw new BadInputException(
          "BtrPlace has no implementation of "
              + mapping.type().getName()
              + ", which '"
              + mapping.name()
              + "' is mapped to\nName its ChocoConstraint with implementedBy.");
    }
    mappings.put(mapping.name(), mapping);
  }

  /** BtrPlace would find out at each solve, and every case would count as its crash. */
  private static void requireConstructor(Class<?> choco, Class<?> constraint) {
    boolean usable =
        Modifier.isPublic(choco.getModifiers())
            && Arrays.stream(choco.getConstructors())
                .anyMatch(made -> List.of(made.getParameterTypes()).equals(List.of(constraint)));
    if (!usable) {
      throw new BadInputException(
          "BtrPlace cannot instantiate "
              + choco.getName()
              + "\nMake it public, with a public constructor whose one parameter is of type "
              + constraint.getSimpleName()
              + ".");
    }
  }
}
