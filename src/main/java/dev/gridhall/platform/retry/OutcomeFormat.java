package dev.gridhall.platform.retry;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** The ways in which the JSON of a request's outcome is stored. */
enum OutcomeFormat {
    PLAIN(2),
    /** Only read: a released version stored its longer outcomes so. */
    ZLIB(3),
    /** Deflated against {@link #DICTIONARY}, which shrinks a move's outcome to a quarter. */
    DEFLATED(4);

    /** The text that most outcomes repeat. Stored outcomes refer to it by position, so a change needs a new format. */
    private static final byte[] DICTIONARY = """
            "transition":{"completedHurdle":{"hurdleNumber":,"targetWord":"","guessCount":,"score":,"guesses":[\
            ],"guessMultiplier":1.0,"completedAt":},"nextHurdleNumber":,"shouldContinue":true,"animationData":\
            {"clearBoard":true,"autoGuess":"","showScore":}}},"progress":{"streak":1,"level":1,"leveledUp":false,\
            "newAchievements":[]}"state":{"language":"en","dictionaryId":"","vocabulary":"ALL","seed":,\
            "hardMode":false,"maxGuesses":4,"hurdleNumber":,"completedCount":,"totalScore":,"target":"","guesses":""},\
            "event":{"guess":{"word":"","feedback":["ABSENT","ABSENT","PRESENT","CORRECT","CORRECT"],"auto":false}},\
            "state":{"layout":"NO_GUESS","floorsKey":"","floorNumber":1,"phase":"PLAYING","board":"","lives":3,\
            "maxLives":3,"shields":0,"gold":,"goldEarned":,"peekScrolls":0,"goldMagnet":false,"bought":"",\
            "floorGold":,"floorHits":0,"mode":"ENDLESS","runes":"","shopSeed":0,"rerolls":0,"earlierHits":""},\
            "state":{"crosswordId":"","letters":"","penalties":"000000000000","confirmWords":true,"elapsedMillis":,\
            "paused":false,"savedAt":,"speed":0.0,"accuracy":0.0,"replay":false},"playedMillis":},"at":000000}\
            {"game":{"header":{"id":"","version":,"status":"ACTIVE","ranked":true,"voided":false,"setAside":false,\
            "dailyDate":[,"startTime":""".getBytes(StandardCharsets.US_ASCII);

    private final int number;

    OutcomeFormat(int number) {
        this.number = number;
    }

    static OutcomeFormat numbered(int number) {
        return Stream.of(values())
                .filter(format -> format.number == number)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("A newer release stored format " + number));
    }

    static byte[] deflate(byte[] json) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, /* nowrap= */ true);
        deflater.setDictionary(DICTIONARY);
        return read(new DeflaterInputStream(new ByteArrayInputStream(json), deflater), deflater::end);
    }

    int number() {
        return number;
    }

    byte[] jsonOf(byte[] stored) {
        if (this == PLAIN) {
            return stored;
        }
        Inflater inflater = new Inflater(/* nowrap= */ this == DEFLATED);
        if (this == DEFLATED) {
            inflater.setDictionary(DICTIONARY);
        }
        return read(new InflaterInputStream(new ByteArrayInputStream(stored), inflater), inflater::end);
    }

    private static byte[] read(InputStream coded, Runnable freeNativeMemory) {
        try (coded) {
            return coded.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            freeNativeMemory.run();
        }
    }
}
