package dev.gridhall.run.rules;

import dev.gridhall.refusal.Fact;
import dev.gridhall.refusal.Reason;

/**
 * What a player carries from floor to floor.
 *
 * @param goldEarned all gold found, spent or not
 * @param goldMagnet held from its purchase until the next floor is cleared
 */
public record Hero(
        int lives, int maxLives, int shields, int gold, int goldEarned, int peekScrolls, boolean goldMagnet) {

    private static final int STARTING_LIVES = 3;

    static Hero startingWith(int gold) {
        return new Hero(STARTING_LIVES, STARTING_LIVES, 0, gold, 0, 0, false);
    }

    int tileGoldFactor() {
        return goldMagnet ? 2 : 1;
    }

    Hero earn(int amount) {
        return new Hero(lives, maxLives, shields, add(gold, amount), add(goldEarned, amount), peekScrolls, goldMagnet);
    }

    Hero pay(int price) {
        if (gold < price) {
            throw Reason.NOT_ENOUGH_GOLD
                    .because("The item costs " + price + " gold and you hold " + gold + ".")
                    .with(Fact.MIN, price)
                    .with(Fact.ACTUAL, gold);
        }
        return new Hero(lives, maxLives, shields, gold - price, goldEarned, peekScrolls, goldMagnet);
    }

    Hero withLives(int count) {
        return new Hero(Math.min(count, maxLives), maxLives, shields, gold, goldEarned, peekScrolls, goldMagnet);
    }

    Hero withShields(int count) {
        return new Hero(lives, maxLives, count, gold, goldEarned, peekScrolls, goldMagnet);
    }

    Hero shielded() {
        return withShields(Math.max(1, shields));
    }

    Hero withScrolls(int count) {
        return new Hero(lives, maxLives, shields, gold, goldEarned, count, goldMagnet);
    }

    Hero withMagnet(boolean held) {
        return new Hero(lives, maxLives, shields, gold, goldEarned, peekScrolls, held);
    }

    Hero readScroll() {
        if (peekScrolls == 0) {
            throw Reason.NO_PEEK.because("You hold no peek scroll; buy one in the shop between floors.");
        }
        return withScrolls(peekScrolls - 1);
    }

    Hero buy(Item item, int price) {
        if (item == Item.HEAL && lives == maxLives) {
            throw Reason.LIVES_FULL.because("You have all " + maxLives + " lives, so there is none to heal.");
        }
        Hero paid = pay(price);
        return switch (item) {
            case SHIELD -> paid.withShields(shields + 1);
            case HEAL -> paid.withLives(lives + 1);
            case MAX_LIFE -> new Hero(lives + 1, maxLives + 1, shields, paid.gold, goldEarned, peekScrolls, goldMagnet);
            case PEEK -> paid.withScrolls(peekScrolls + 1);
            case GOLD_MAGNET -> paid.withMagnet(true);
        };
    }

    /** Adds gold, saturating at the largest int, which a bot that plays some 20,000 floors would overflow. */
    private static int add(int total, int amount) {
        return (int) Math.min(Integer.MAX_VALUE, (long) total + amount);
    }
}
