package dev.placecheck.oracle;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Makes a public static method of a public class a function that specs can call by the method's
 * name.
 *
 * <pre>{@code
 * @SpecFunction
 * public static long sleepers(ClusterView cluster, NodeRef node) {
 *   return cluster.hosted(node).size() - cluster.active(node).size();
 * }
 * }</pre>
 *
 * <p>Its first parameter may be a {@link ClusterView}, which specs do not pass. Its other
 * parameters and its result are {@code boolean}, {@code long}, {@code String}, {@link VmRef},
 * {@link NodeRef}, {@link ResourceRef}, {@link ActionRef}, {@code VmState}, {@code NodeState},
 * {@code ActionKind}, or a {@code Set} or {@code List} of these.
 *
 * <p>It is called from several threads, and only again when something that it read through the view
 * has changed, so it must keep no state. An exception is an error of the spec, shown at the call.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@java.lang.annotation.Target(ElementType.METHOD)
public @interface SpecFunction {}
