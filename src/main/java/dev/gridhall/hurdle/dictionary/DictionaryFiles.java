package dev.gridhall.hurdle.dictionary;

import dev.gridhall.platform.files.Faults;
import dev.gridhall.platform.files.LanguageFile;
import dev.gridhall.platform.files.LanguageFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the dictionaries in the jar, which {@code scripts/dictionary} derives, and the operator's. */
public final class DictionaryFiles {

    private static final Pattern NAME = Pattern.compile("(?i).*\\.(txt|[ct]sv)");

    private DictionaryFiles() {}

    /**
     * By language. An operator's file adds a language, or takes the place of the built-in file with its name.
     *
     * @throws dev.gridhall.platform.files.InvalidFilesException listing the faults, each with its file and line
     */
    public static SortedMap<String, DictionarySource> load(@Nullable Path operatorFolder) {
        Faults faults = new Faults("Hurdle's word lists");
        List<LanguageFile> files = new ArrayList<>(LanguageFiles.builtIn("hurdle", NAME));
        if (operatorFolder != null) {
            files.addAll(LanguageFiles.in(operatorFolder, NAME, faults));
        }
        Map<String, DictionaryLoader> loaders = new TreeMap<>();
        files.forEach(file -> loaders.computeIfAbsent(file.language(), language -> new DictionaryLoader(faults))
                .add(file));
        SortedMap<String, DictionarySource> dictionaries = new TreeMap<>();
        loaders.forEach((language, loader) -> loader.source().ifPresent(source -> dictionaries.put(language, source)));
        faults.throwIfAny();
        return dictionaries;
    }
}
