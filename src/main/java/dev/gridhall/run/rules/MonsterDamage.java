package dev.gridhall.run.rules;

/** The lives that a monster takes: on the first floor, and on this one. */
public record MonsterDamage(int baseDamage, int scaledDamage) {}
