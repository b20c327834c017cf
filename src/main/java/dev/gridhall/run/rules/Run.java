package dev.gridhall.run.rules;

import dev.gridhall.refusal.Reason;
import dev.gridhall.run.rules.Rune.Moment;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The state of a run, which is a chain of floors. A move that changes nothing returns an equal run.
 *
 * @param bought the items bought on this visit to the shop
 * @param floorGold the gold that this floor's tiles have paid, without its bonus
 * @param floorHits the monsters hit on this floor, shielded or not
 */
public record Run(
        RunMode mode,
        int floorNumber,
        Phase phase,
        Board board,
        Hero hero,
        Runes runes,
        Set<Item> bought,
        int floorGold,
        int floorHits) {

    public Run {
        bought = Set.copyOf(bought);
    }

    public static Run start(RunMode mode) {
        return enter(mode, 1, Hero.startingWith(mode.startingGold()), Runes.NONE);
    }

    private static Run enter(RunMode mode, int floorNumber, Hero hero, Runes runes) {
        Board board = Board.blank(mode.floor(floorNumber));
        return new Run(mode, floorNumber, Phase.PLAYING, board, hero, runes, Set.of(), 0, 0);
    }

    /** Decides which runes the shop after this floor will offer. */
    public Run withShopSeed(long seed) {
        return with(new Runes(runes.held(), List.of(), seed, 0));
    }

    /** Makes a move. The monster placer is called only at the floor's first reveal. */
    public Run play(Action action, Tile tile, MonsterPlacer placer) {
        require(Phase.PLAYING, "The floor is cleared; shop, or go on to the next floor.");
        board.requireOnGrid(tile);
        return switch (action) {
            case REVEAL -> reveal(tile, placer);
            case FLAG -> flag(tile);
            case UNFLAG -> with(board.withFlag(tile, false), hero);
            case CHORD -> uncover(board.chordTargets(tile)).settle();
            case PEEK -> peek(tile);
        };
    }

    public Run buy(Item item) {
        requireShop();
        if (bought.contains(item)) {
            throw Reason.ALREADY_BOUGHT.because("Each item is sold once a visit; it is back after the next floor.");
        }
        Set<Item> basket = EnumSet.of(item);
        basket.addAll(bought);
        Hero buyer = hero.buy(item, mode.priceOf(item));
        return new Run(mode, floorNumber, phase, board, buyer, runes, basket, floorGold, floorHits);
    }

    public Run buy(Rune rune, @Nullable Rune replaced) {
        requireRuneShop();
        Runes taken = runes.take(rune, replaced, mode.runeSlots());
        if (rune.comesTooLate(floorNumber, mode.lastFloor())) {
            throw Reason.RUNE_TOO_LATE.because("That rune would not act before the run is won; choose another.");
        }
        return with(taken).with(hero.pay(rune.price()));
    }

    public Run reroll() {
        requireRuneShop();
        return with(runes.rerolled()).with(hero.pay(runes.rerollPrice()));
    }

    public Run nextFloor() {
        require(Phase.FLOOR_CLEARED, "Safe tiles are still hidden; clear this floor first.");
        return enter(mode, floorNumber + 1, hero, runes);
    }

    public Floor floor() {
        return mode.floor(floorNumber);
    }

    public int floorsCleared() {
        return phase == Phase.FLOOR_CLEARED ? floorNumber : floorNumber - 1;
    }

    public boolean isLost() {
        return hero.lives() <= 0;
    }

    public boolean isWon() {
        return floorsCleared() == mode.lastFloor();
    }

    /** Finds a tile that the player can prove safe, as near to this one as the simplest reasoning allows. */
    public Optional<Proof> proofNear(Tile tile) {
        return new Prover(board, floor().monsterCount(), tile).prove();
    }

    /**
     * The board as the player may see it, one string a row. All of it shows once the floor is cleared or the run is
     * over, unless no reveal was made and there are no monsters to show.
     */
    public List<String> rows(boolean over) {
        return board.rows(phase == Phase.FLOOR_CLEARED || (over && board.isOpened()));
    }

    /** This floor's peeks, in reading order. */
    public List<Peek> peeked() {
        return board.peeks();
    }

    /** This floor's flags, in reading order. */
    public List<Tile> flags() {
        return board.flags();
    }

    private Run reveal(Tile tile, MonsterPlacer placer) {
        if (board.isFlagged(tile)) {
            throw Reason.TILE_FLAGGED.because("The tile at " + tile + " is flagged; unflag it first.");
        }
        if (board.isOpened()) {
            return uncover(List.of(tile)).settle();
        }
        Run laidOut = with(board.withMonsters(placer.place(floor(), tile)), hero);
        return laidOut.uncover(List.of(tile)).at(Moment.FLOOR_OPENED).settle();
    }

    private Run uncover(List<Tile> tiles) {
        Run run = this;
        for (Tile tile : tiles) {
            if (!run.isLost() && !run.board.isRevealed(tile)) {
                run = board.isMonster(tile) ? run.hit(tile) : run.open(tile);
            }
        }
        return run;
    }

    private Run open(Tile tile) {
        Board after = board.reveal(tile);
        int gold = (board.hiddenSafeTiles() - after.hiddenSafeTiles()) * mode.goldPerTile() * hero.tileGoldFactor();
        return new Run(mode, floorNumber, phase, after, hero.earn(gold), runes, bought, floorGold + gold, floorHits);
    }

    private Run hit(Tile tile) {
        Run run = new Run(mode, floorNumber, phase, board.reveal(tile), hero, runes, bought, floorGold, floorHits + 1);
        if (hero.shields() > 0) {
            return run.with(hero.withShields(hero.shields() - 1));
        }
        Run wounded = run.heal(-damage()).at(Moment.LIVES_LOST);
        return wounded.isLost() ? wounded.with(wounded.hero.withLives(0)) : wounded;
    }

    /** Ends a move that opened tiles, and clears the floor if no safe tile is left. */
    private Run settle() {
        if (isLost()) {
            return this;
        }
        Run run = at(Moment.TILES_OPENED);
        return run.board.hiddenSafeTiles() == 0 ? run.clearFloor() : run;
    }

    private Run clearFloor() {
        Hero paid = hero.earn(floor().goldBonus()).withMagnet(false);
        return new Run(mode, floorNumber, Phase.FLOOR_CLEARED, board, paid, runes.dealt(), bought, floorGold, floorHits)
                .at(Moment.FLOOR_CLEARED);
    }

    private Run at(Moment moment) {
        Run run = this;
        for (Rune rune : runes.held()) {
            run = rune.actOn(run, moment);
        }
        return run;
    }

    /** Opens the safe tiles of an area, and marks its monsters as peeked at and flagged. */
    Run survey(Predicate<Tile> area) {
        Run run = this;
        for (Tile tile : board.tiles()
                .filter(area)
                .filter(each -> !board.isRevealed(each))
                .toList()) {
            run = board.isMonster(tile)
                    ? run.with(run.board.withPeek(tile), run.hero).flag(tile)
                    : run.open(tile);
        }
        return run;
    }

    int damage() {
        return floor().monsterDamage().scaledDamage();
    }

    Run heal(int lives) {
        return with(hero.withLives(hero.lives() + lives));
    }

    Run earn(int gold) {
        return with(hero.earn(gold));
    }

    private Run flag(Tile tile) {
        requireHidden(tile, "flag");
        return with(board.withFlag(tile, true), hero);
    }

    private Run peek(Tile tile) {
        requireHidden(tile, "peek at");
        if (!board.isOpened()) {
            throw Reason.NO_PEEK.because("Monsters arrive with the floor's first reveal; reveal a tile first.");
        }
        return board.isPeeked(tile) ? this : with(board.withPeek(tile), hero.readScroll());
    }

    Run with(Hero newHero) {
        return with(board, newHero);
    }

    Run with(Runes newRunes) {
        return new Run(mode, floorNumber, phase, board, hero, newRunes, bought, floorGold, floorHits);
    }

    private Run with(Board newBoard, Hero newHero) {
        return new Run(mode, floorNumber, phase, newBoard, newHero, runes, bought, floorGold, floorHits);
    }

    private void requireShop() {
        require(Phase.FLOOR_CLEARED, "The shop opens between floors; clear this floor first.");
    }

    private void requireRuneShop() {
        if (mode.runeSlots() == 0) {
            throw Reason.NOT_ON_SALE.because("This mode has no runes; start a run whose mode is descent.");
        }
        requireShop();
    }

    private void requireHidden(Tile tile, String verb) {
        if (board.isRevealed(tile)) {
            throw Reason.TILE_REVEALED.because("The tile at " + tile + " is visible; " + verb + " a hidden one.");
        }
    }

    private void require(Phase needed, String otherwise) {
        if (isLost()) {
            throw Reason.GAME_ENDED.because("The last life is gone; start a new run.");
        }
        if (isWon()) {
            throw Reason.GAME_ENDED.because("The last floor is cleared; start a new run.");
        }
        if (phase != needed) {
            throw Reason.WRONG_PHASE.because(otherwise);
        }
    }
}
