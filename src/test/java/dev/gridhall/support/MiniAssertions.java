package dev.gridhall.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Set;

public final class MiniAssertions {

    private MiniAssertions() {}

    /** The promises about daily Minis, given the answers of one day after another. */
    public static void assertVaried(List<Set<String>> days) {
        for (int first = 0; first < days.size(); first++) {
            List<Set<String>> year = days.subList(first, Math.min(days.size(), first + 365));
            Set<String> day = year.get(0);
            assertThat(Collections.frequency(year, day)).isOne();
            assertThat(year.stream().skip(1).limit(7))
                    .allMatch(
                            later -> later.stream().filter(day::contains).count() <= 1,
                            "shares a word at most with " + day);
            assertThat(day)
                    .allMatch(
                            word -> year.stream()
                                            .filter(other -> other.contains(word))
                                            .count()
                                    <= 10,
                            "comes ten times at most");
        }
    }
}
