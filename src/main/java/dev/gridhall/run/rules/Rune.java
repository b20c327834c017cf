package dev.gridhall.run.rules;

import static dev.gridhall.run.rules.Rune.Moment.FLOOR_CLEARED;
import static dev.gridhall.run.rules.Rune.Moment.FLOOR_OPENED;
import static dev.gridhall.run.rules.Rune.Moment.LIVES_LOST;
import static dev.gridhall.run.rules.Rune.Moment.TILES_OPENED;
import static dev.gridhall.run.rules.Rune.School.DEFENCE;
import static dev.gridhall.run.rules.Rune.School.GOLD;
import static dev.gridhall.run.rules.Rune.School.SIGHT;

import java.util.function.BiFunction;

/**
 * The runes of a Descent. Each is a school, a price, the moment at which it acts, an amount, and what it does with that
 * amount. Runes that share a moment act in this order. Saved runs hold these names.
 */
@SuppressWarnings("ImmutableEnumChecker") // The effects capture nothing.
public enum Rune {
    /** Surveys a square of this side in each corner. */
    COMPASS(
            SIGHT,
            25,
            FLOOR_OPENED,
            1,
            (run, side) -> run.survey(tile -> run.floor().isInCorner(tile, side))),
    /** Surveys this many rows at the top. */
    LANTERN(SIGHT, 25, FLOOR_OPENED, 1, (run, rows) -> run.survey(tile -> tile.row() < rows)),
    /** Tops the peek scrolls up to this many. */
    SCRIBE(SIGHT, 15, FLOOR_OPENED, 1, (run, scrolls) -> run.with(run.hero().withScrolls(scrolls))),
    /** Opens all the remaining safe tiles once this many or fewer are left. */
    DAWN(
            SIGHT,
            35,
            TILES_OPENED,
            10,
            (run, last) -> run.board().hiddenSafeTiles() <= last ? run.survey(any -> true) : run),

    /** Gives a shield on entering a floor with this many lives or fewer, and no shield. */
    WARD(
            DEFENCE,
            50,
            FLOOR_OPENED,
            1,
            (run, lives) -> run.hero().lives() <= lives ? run.with(run.hero().shielded()) : run),
    /** Heals a life after each floor whose number is a multiple of this. */
    MENDING(DEFENCE, 45, FLOOR_CLEARED, 4, (run, every) -> run.floorNumber() % every == 0 ? run.heal(1) : run),
    /** Limits a hit to this many lives. */
    STONESKIN(DEFENCE, 85, LIVES_LOST, 1, (run, most) -> run.heal(run.damage() - most)),

    /** Buys a lost life back at once for this much. */
    RANSOM(
            GOLD,
            35,
            LIVES_LOST,
            75,
            (run, fee) ->
                    run.hero().gold() >= fee ? run.with(run.hero().pay(fee)).heal(1) : run),
    /** Pays this much for a hit that costs lives. It is less than the ransom, or hitting monsters would make money. */
    INSURANCE(GOLD, 25, LIVES_LOST, 65, Run::earn),
    /** Pays this much for a floor with no hit. */
    BOUNTY(GOLD, 30, FLOOR_CLEARED, 20, (run, gold) -> run.floorHits() == 0 ? run.earn(gold) : run),
    /** Adds this percentage to the gold held after each floor. */
    HOARD(GOLD, 30, FLOOR_CLEARED, 20, (run, percent) -> run.earn(run.hero().gold() * percent / 100)),

    /** Leaves this many lives after a fatal hit, and is spent. It is last, so that other runes may save it. */
    PHOENIX(DEFENCE, 85, LIVES_LOST, 1, Rune::revive);

    private final School school;
    private final int price;
    private final Moment moment;
    private final int amount;
    private final BiFunction<Run, Integer, Run> effect;

    Rune(School school, int price, Moment moment, int amount, BiFunction<Run, Integer, Run> effect) {
        this.school = school;
        this.price = price;
        this.moment = moment;
        this.amount = amount;
        this.effect = effect;
    }

    public School school() {
        return school;
    }

    public int price() {
        return price;
    }

    public int amount() {
        return amount;
    }

    /** Whether the rune, bought after this floor, would do nothing until the last floor is cleared. */
    boolean comesTooLate(int floorNumber, int lastFloor) {
        int every = this == MENDING ? amount : 1;
        return moment == FLOOR_CLEARED && (floorNumber / every + 1) * every >= lastFloor;
    }

    Run actOn(Run run, Moment now) {
        return now == moment ? effect.apply(run, amount) : run;
    }

    private static Run revive(Run run, int lives) {
        return run.isLost()
                ? run.with(run.hero().withLives(lives)).with(run.runes().without(PHOENIX))
                : run;
    }

    public enum School {
        SIGHT,
        DEFENCE,
        GOLD
    }

    enum Moment {
        /** After a floor's first reveal. */
        FLOOR_OPENED,
        /** After each reveal or chord that the player survives. */
        TILES_OPENED,
        /** After a hit that no shield took. The lives may stand below zero until every rune has acted. */
        LIVES_LOST,
        /** After the floor's bonus is paid. */
        FLOOR_CLEARED
    }
}
