package dev.gridhall.hurdle;

import dev.gridhall.hurdle.dictionary.DictionaryFiles;
import dev.gridhall.hurdle.dictionary.DictionarySource;
import java.util.Map;
import org.springframework.beans.factory.BeanFactory;

/** Hurdle's built-in dictionaries, read once for all the servers of a JVM. Each server still stores its own copy. */
public final class SharedDictionaries {

    private static final Map<String, DictionarySource> BUILT_IN = DictionaryFiles.load(null);

    private SharedDictionaries() {}

    public static Dictionaries storedBy(BeanFactory server) {
        return new Dictionaries(BUILT_IN, server.getBean(DictionaryRepository.class));
    }
}
