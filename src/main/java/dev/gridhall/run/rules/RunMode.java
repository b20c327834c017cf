package dev.gridhall.run.rules;

import dev.gridhall.refusal.Reason;
import java.util.List;
import java.util.Map;

/** The rule sets of a run. They differ in these values, and play by the same code. */
@SuppressWarnings("ImmutableEnumChecker") // The constants are records, and the prices are an unmodifiable map.
public enum RunMode {
    ENDLESS(
            FloorConstants.STANDARD,
            /* lastFloor= */ FloorConstants.MAX_LEVEL,
            /* startingGold= */ 0,
            /* goldPerTile= */ 1,
            /* hardStepsPerFloor= */ 0,
            /* runeSlots= */ 0,
            Map.of(Item.SHIELD, 40, Item.HEAL, 30, Item.MAX_LIFE, 80, Item.PEEK, 50, Item.GOLD_MAGNET, 60)),
    DESCENT(
            FloorConstants.DESCENT,
            /* lastFloor= */ 10,
            /* startingGold= */ 40,
            /* goldPerTile= */ 0,
            /* hardStepsPerFloor= */ 0.9,
            /* runeSlots= */ 3,
            Map.of(Item.SHIELD, 180, Item.HEAL, 130));

    private final FloorConstants constants;
    private final int lastFloor;
    private final int startingGold;
    private final int goldPerTile;
    private final double hardStepsPerFloor;
    private final int runeSlots;
    private final Map<Item, Integer> prices;

    RunMode(
            FloorConstants constants,
            int lastFloor,
            int startingGold,
            int goldPerTile,
            double hardStepsPerFloor,
            int runeSlots,
            Map<Item, Integer> prices) {
        this.constants = constants;
        this.lastFloor = lastFloor;
        this.startingGold = startingGold;
        this.goldPerTile = goldPerTile;
        this.hardStepsPerFloor = hardStepsPerFloor;
        this.runeSlots = runeSlots;
        this.prices = Map.copyOf(prices);
    }

    public Floor floor(int level) {
        FloorConstants.requireLevel(level, lastFloor);
        return constants.floorConfig(level);
    }

    /** The floor whose clearing wins the run. */
    public int lastFloor() {
        return lastFloor;
    }

    /** How often, at least, a no-guess floor leaves single numbers stuck, so that two must be compared. */
    public int hardSteps(int level) {
        return (int) (hardStepsPerFloor * (level - 1));
    }

    /** How many runes a player may hold. A mode with none sells none. */
    public int runeSlots() {
        return runeSlots;
    }

    public List<Item> items() {
        return prices.keySet().stream().sorted().toList();
    }

    public int priceOf(Item item) {
        Integer price = prices.get(item);
        if (price == null) {
            throw Reason.NOT_ON_SALE.because("This mode does not sell that item; choose one from the run's shop.");
        }
        return price;
    }

    int startingGold() {
        return startingGold;
    }

    int goldPerTile() {
        return goldPerTile;
    }
}
