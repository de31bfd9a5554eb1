package dev.reins.engine.prompt;

import dev.reins.engine.action.Job;
import java.util.UUID;

/** An open question. The job says who asks, for which action, and under which subgoal. */
public record Prompt(UUID id, Job job, Question question, long expiresNanos) {}
