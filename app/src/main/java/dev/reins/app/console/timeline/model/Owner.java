package dev.reins.app.console.timeline.model;

/** An agent, by its label, and one of its subgoals. */
public record Owner(String agent, String subgoal) {}
