package dev.gridhall.run.rules;

import static dev.gridhall.run.rules.RunMode.DESCENT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.refusal.Reason;
import dev.gridhall.run.DescentBot;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuneTest {

    @Test
    void theCompassAndTheLanternShowTheirTiles() {
        List<String> rows = on(10, 3, 0, Rune.COMPASS, Rune.LANTERN).rows(false);

        assertThat(rows.get(0)).contains("F").doesNotContain("#");
        assertThat(rows.get(10)).matches("[^#].*[^#]");
    }

    @Test
    void noRuneChangesWhereTheMonstersStand() {
        assertThat(on(10, 3, 0, Rune.values()).rows(true))
                .isEqualTo(on(10, 3, 0).rows(true));
    }

    @Test
    void theScribeAndTheWardActAsAFloorOpens() {
        assertThat(on(5, 1, 0, Rune.SCRIBE, Rune.WARD).hero()).isEqualTo(new Hero(1, 3, 1, 0, 0, 1, false));
        assertThat(on(5, 2, 0, Rune.WARD).hero().shields()).isZero();
    }

    @Test
    void dawnOpensTheLastTiles() {
        Run run = on(10, 3, 0, Rune.DAWN);
        while (run.phase() == Phase.PLAYING) {
            assertThat(run.board().hiddenSafeTiles()).isGreaterThan(Rune.DAWN.amount());
            run = reveal(run, false);
        }

        assertThat(run.isWon()).isTrue();
    }

    @Test
    void lateHitsCostTwoLivesUnlessARuneSoftensThem() {
        assertThat(hit(on(6, 3, 0)).lives()).isEqualTo(2);
        assertThat(hit(on(7, 3, 0)).lives()).isEqualTo(1);
        assertThat(hit(on(7, 1, 0)).lives()).isZero();
        assertThat(hit(on(7, 2, 0, Rune.STONESKIN)).lives()).isEqualTo(1);
        assertThat(hit(on(7, 1, 0, Rune.STONESKIN)).lives()).isZero();
    }

    @Test
    void aRansomIsPaidOnlyFromGoldInHand() {
        assertThat(hit(on(2, 1, 85, Rune.RANSOM)))
                .extracting(Hero::lives, Hero::gold)
                .containsExactly(1, 10);
        assertThat(hit(on(2, 3, 59, Rune.RANSOM, Rune.INSURANCE)))
                .extracting(Hero::lives, Hero::gold)
                .containsExactly(2, 59 + Rune.INSURANCE.amount());
    }

    @Test
    void hittingMonstersOnPurposeMakesNoMoney() {
        assertThat(hit(on(2, 3, 100, Rune.RANSOM, Rune.INSURANCE)).gold()).isLessThan(100);
    }

    @Test
    void thePhoenixIsSpentOnlyWhenNothingElseSavesThePlayer() {
        Run saved = reveal(on(7, 2, 0, Rune.PHOENIX, Rune.STONESKIN), true);
        Run revived = reveal(saved, true);

        assertThat(saved.runes().held()).contains(Rune.PHOENIX);
        assertThat(revived.runes().held()).containsExactly(Rune.STONESKIN);
        assertThat(revived.hero().lives()).isEqualTo(1);
        assertThat(reveal(revived, true).isLost()).isTrue();
    }

    @Test
    void someRunesActAsAFloorIsCleared() {
        assertThat(Runs.clear(on(4, 1, 0, Rune.MENDING)).hero().lives()).isEqualTo(2);
        assertThat(Runs.clear(on(5, 1, 0, Rune.MENDING)).hero().lives()).isEqualTo(1);
        assertThat(Runs.clear(on(4, 3, 80, Rune.HOARD)).hero().gold()).isEqualTo(120);
        assertThat(Runs.clear(on(4, 3, 0, Rune.BOUNTY)).hero().gold()).isEqualTo(40);
        assertThat(Runs.clear(reveal(on(4, 3, 0, Rune.BOUNTY), true)).hero().gold())
                .isEqualTo(20);
    }

    @Test
    void rerollsTurnUpEveryRuneBeforeAnyComesAgain() {
        assertThat(Stream.iterate(new Runes(List.of(), List.of(), 7, 0), Runes::rerolled)
                        .limit(4)
                        .flatMap(runes -> runes.offers().stream()))
                .containsExactlyInAnyOrder(Rune.values());
    }

    @ParameterizedTest
    @CsvSource({"MENDING, 7", "HOARD, 8", "BOUNTY, 8"})
    void aRuneIsSoldOnlyWhileItCanStillHelp(Rune rune, int lastShop) {
        assertThat(shopOffering(rune, lastShop).buy(rune, null).runes().held()).containsExactly(rune);
        Runs.assertRefused(
                Reason.RUNE_TOO_LATE, () -> shopOffering(rune, lastShop + 1).buy(rune, null));
    }

    @Test
    void theLastShopSellsRunesThatActDuringAFloor() {
        assertThat(shopOffering(Rune.PHOENIX, 9).buy(Rune.PHOENIX, null).runes().held())
                .containsExactly(Rune.PHOENIX);
    }

    @Test
    void noDealOffersARuneThatIsHeld() {
        List<Rune> usual = Runs.clear(on(4, 3, 500)).runes().offers();
        Run shop = Runs.clear(on(4, 3, 500, usual.get(0), usual.get(1)));
        List<Rune> offers = shop.runes().offers();
        assertThat(offers).hasSize(3).contains(usual.get(2)).doesNotContain(usual.get(0), usual.get(1));

        Run bought = shop.buy(usual.get(2), null);

        assertThat(bought.runes().offers()).isEqualTo(offers);
        assertThat(Stream.iterate(bought.reroll(), Run::reroll).limit(4))
                .allSatisfy(run -> assertThat(run.runes().offers()).hasSize(3).doesNotContainAnyElementsOf(usual));
    }

    private static Run shopOffering(Rune rune, int level) {
        return Stream.iterate(Runs.clear(on(level, 3, 500)), Run::reroll)
                .filter(run -> run.runes().offers().contains(rune))
                .findFirst()
                .orElseThrow();
    }

    private static Run on(int level, int lives, int gold, Rune... held) {
        Board blank = Board.blank(DESCENT.floor(level));
        Runes runes = new Runes(List.of(held), List.of(), 0, 0);
        return DescentBot.open(
                new Run(DESCENT, level, Phase.PLAYING, blank, Runs.hero(lives, 0, gold, 0), runes, Set.of(), 0, 0), 1);
    }

    private static Hero hit(Run run) {
        return reveal(run, true).hero();
    }

    private static Run reveal(Run run, boolean monster) {
        Board board = run.board();
        Tile tile = board.tiles()
                .filter(each -> !board.isRevealed(each) && board.isMonster(each) == monster)
                .findFirst()
                .orElseThrow();
        return run.play(Action.REVEAL, tile, Runs.NEVER_ASKED);
    }
}
