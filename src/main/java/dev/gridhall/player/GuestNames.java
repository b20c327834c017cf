package dev.gridhall.player;

import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** The name that a player goes by until they choose one. */
final class GuestNames {

    private static final Pattern MADE_UP = Pattern.compile("Guest \\d{5}");

    private GuestNames() {}

    static String next() {
        return "Guest " + ThreadLocalRandom.current().nextInt(10_000, 100_000);
    }

    static boolean isMadeUp(String name) {
        return MADE_UP.matcher(name).matches();
    }
}
