package dev.gridhall.crossword.bank;

/** The clue banks cannot be loaded. The message is for the operator, with one fault to a line. */
public final class InvalidBankException extends RuntimeException {

    InvalidBankException(String message) {
        super(message);
    }
}
