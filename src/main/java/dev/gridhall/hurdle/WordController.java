package dev.gridhall.hurdle;

import dev.gridhall.hurdle.dictionary.Definition;
import dev.gridhall.hurdle.dictionary.Dictionary;
import dev.gridhall.platform.Text;
import dev.gridhall.platform.error.Refuses;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Locale;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Hurdle")
class WordController {

    private final Dictionary dictionary;

    WordController(Dictionary dictionary) {
        this.dictionary = dictionary;
    }

    @GetMapping("/api/v1/words/{word}")
    @Operation(summary = "Look a five-letter word up; a rare one may have no definitions")
    @Refuses(Reason.NOT_FOUND)
    DefinedWord defineWord(@PathVariable String word) {
        String capitals = word.strip().toUpperCase(Locale.ROOT);
        if (!dictionary.lexicon().accepts(capitals)) {
            throw Reason.NOT_FOUND.because(Text.quote(word) + " is not among the five-letter words of the dictionary.");
        }
        return new DefinedWord(capitals, dictionary.definitions(capitals));
    }

    record DefinedWord(String word, List<Definition> definitions) {}
}
