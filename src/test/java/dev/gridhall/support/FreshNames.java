package dev.gridhall.support;

import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;

/** Usernames that nobody has taken. A random UUID would now and then spell a word that the name filter refuses. */
public final class FreshNames {

    private FreshNames() {}

    public static String next() {
        return ThreadLocalRandom.current()
                .ints(14, 0, 4)
                .mapToObj(letter -> "qvwz".substring(letter, letter + 1))
                .collect(Collectors.joining());
    }
}
