package dev.gridhall.crossword.bank;

import java.util.ArrayList;
import java.util.List;

/** Gathers what is wrong with the banks, so that an operator can fix it all after one failed start. */
final class Faults {

    private static final int MOST_LISTED = 50;

    private final List<String> listed = new ArrayList<>();
    private int count;

    void add(String place, String fault) {
        count++;
        if (count <= MOST_LISTED) {
            listed.add(place + ": " + fault);
        }
    }

    void add(BankFile file, int line, String fault) {
        add(file.location(), "Line %d: %s".formatted(line, fault));
    }

    int count() {
        return count;
    }

    void throwIfAny() {
        if (count > 0) {
            String rest = count > MOST_LISTED ? "\n  ... and %d more".formatted(count - MOST_LISTED) : "";
            throw new InvalidBankException("The clue banks cannot be loaded:\n  " + String.join("\n  ", listed) + rest);
        }
    }
}
