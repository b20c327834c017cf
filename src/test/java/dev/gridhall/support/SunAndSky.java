package dev.gridhall.support;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The smallest crossword: SUN across the top, and SKY down the left. */
public final class SunAndSky {
    private static final String SAVE = """
            {'crosswordData': {
               'grid': [['S', 'U', 'N'], ['K', '', ''], ['Y', '', '']],
               'words': [
                 {'word': 'SUN', 'clue': 'Our star', 'hint': 'It rises', 'startRow': 0, 'startCol': 0, 'direction': 'horizontal'},
                 {'word': 'SKY', 'clue': 'Where clouds drift', 'startRow': 0, 'startCol': 0, 'direction': 'vertical'}],
               'difficulty': 'hard'},
             'userGrid': [['', '', ''], ['', '', ''], ['', '', '']], 'timer': 0, 'wordPenalties': []}""";

    private SunAndSky() {}

    /** Gives the puzzle's id. */
    public static String madeBy(Client author) {
        return author.post("/crossword-games/import", SAVE)
                .expect(201)
                .at("/crossword/id")
                .asString();
    }

    /** @param cells each a row, a column and any letter, as in {@code "00S 01U"} */
    public static Reply play(Client player, String game, String action, String cells) {
        List<?> touched = Arrays.stream(cells.split(" "))
                .map(cell ->
                        Map.of("row", cell.charAt(0) - '0', "col", cell.charAt(1) - '0', "value", cell.substring(2)))
                .toList();
        return player.post(game + "/moves", Map.of("action", action, "cells", touched));
    }
}
