package dev.gridhall.run.rules;

import dev.gridhall.refusal.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The runes that a player holds, and those that the shop after this floor offers.
 *
 * @param passedOver the runes that were held when the offers were dealt, so that a purchase does not deal another
 * @param shopSeed shuffles the shop's deck. Nothing that a player does changes it, so all get the same deck.
 * @param rerolls how often the offers were changed on this visit
 */
public record Runes(List<Rune> held, List<Rune> passedOver, long shopSeed, int rerolls) {

    public static final Runes NONE = new Runes(List.of(), List.of(), 0, 0);

    private static final int OFFERS = 3;
    private static final int FIRST_REROLL_PRICE = 5;

    public Runes {
        held = held.stream().sorted().toList();
        passedOver = List.copyOf(passedOver);
    }

    /** Each reroll turns up the deck's next runes. One that is held gives way to a rune from two rerolls ahead. */
    public List<Rune> offers() {
        List<Rune> deck = new ArrayList<>(List.of(Rune.values()));
        Collections.shuffle(deck, new Random(shopSeed));
        Collections.rotate(deck, -OFFERS * rerolls);
        return Stream.concat(deck.stream().limit(OFFERS), deck.stream().skip(2L * OFFERS))
                .filter(rune -> !passedOver.contains(rune))
                .limit(OFFERS)
                .toList();
    }

    public int rerollPrice() {
        return FIRST_REROLL_PRICE * (rerolls + 1);
    }

    Runes dealt() {
        return new Runes(held, held, shopSeed, rerolls);
    }

    Runes rerolled() {
        return new Runes(held, held, shopSeed, rerolls + 1);
    }

    Runes take(Rune rune, @Nullable Rune replaced, int slots) {
        if (!offers().contains(rune)) {
            throw Reason.NOT_ON_SALE.because("The shop does not offer that rune now; choose one of its offers.");
        }
        if (held.contains(rune)) {
            throw Reason.ALREADY_BOUGHT.because("You hold that rune already.");
        }
        if (replaced != null && !held.contains(replaced)) {
            throw Reason.INVALID_FIELD
                    .because("replace must be a rune that you hold.")
                    .inField("replace");
        }
        if (replaced == null && held.size() >= slots) {
            throw Reason.RUNES_FULL.because("You hold " + slots + " runes; name the one to give up in replace.");
        }
        Stream<Rune> kept = without(replaced).held.stream();
        return new Runes(Stream.concat(kept, Stream.of(rune)).toList(), passedOver, shopSeed, rerolls);
    }

    Runes without(@Nullable Rune rune) {
        return new Runes(held.stream().filter(each -> each != rune).toList(), passedOver, shopSeed, rerolls);
    }
}
