package dev.gridhall.hurdle;

import dev.gridhall.hurdle.dictionary.Dictionary;
import dev.gridhall.hurdle.dictionary.DictionaryFiles;
import dev.gridhall.hurdle.dictionary.DictionarySource;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class HurdleConfiguration {

    @Bean
    Dictionaries dictionaries(@Value("${gridhall.hurdle-dir}") String folder, DictionaryRepository repository) {
        Map<String, DictionarySource> builtIn = DictionaryFiles.load(null);
        repository.addIfAbsent(
                HurdleState.ORIGINAL_DICTIONARY, Objects.requireNonNull(builtIn.get(Dictionary.ENGLISH)));
        return new Dictionaries(folder.isBlank() ? builtIn : DictionaryFiles.load(Path.of(folder)), repository);
    }
}
