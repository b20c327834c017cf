package dev.gridhall.platform.retry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutcomeFormatTest {
    private static final String JSON = """
            {"game":{"header":{"id":"7","version":8,"status":"ACTIVE"}},\
            "transition":{"completedHurdle":{"hurdleNumber":3}}}""";

    /** The deflated sample refers to both ends of the dictionary, so it fails if the dictionary changes length. */
    @ParameterizedTest
    @CsvSource({
        "3, eJyrVkpPzE1VsqpWykhNTEktArEyU5SslMyVdJTKUouKM/PzlKwsdJSKSxJLSouBEo7OIZ5hrkq1tTpKJUWJecWZJWAl1UrJ+bkFOaklqSkepUUpORAzwSy/0twkkMnGtbW1AAn/JgY=",
        "4, w2m/ObIDLDBdAEqnJBZ/xsDCAwA="
    })
    void storedOutcomesStayReadable(int format, String stored) {
        assertThat(OutcomeFormat.numbered(format).jsonOf(Base64.getDecoder().decode(stored)))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo(JSON);
    }

    @Test
    void aLongOutcomeInAnyAlphabetComesBackWhole() {
        byte[] json = (JSON + "Ёж 🦔").repeat(2_000).getBytes(StandardCharsets.UTF_8);

        assertThat(OutcomeFormat.DEFLATED.jsonOf(OutcomeFormat.deflate(json))).isEqualTo(json);
    }

    @Test
    void aNewerFormatIsRefusedByName() {
        assertThatIllegalStateException()
                .isThrownBy(() -> OutcomeFormat.numbered(5))
                .withMessageContaining("newer release stored format 5");
    }
}
