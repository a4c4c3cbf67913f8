package dev.placecheck.spark.internal;

import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a task sends back.
 *
 * @param files the text of each file that a merge reads, by its path from the shard's folder
 * @param refusal why the tool refused its input, which no other try would change; or null
 */
record ShardResult(Map<String, String> files, @Nullable String refusal) implements Serializable {}
