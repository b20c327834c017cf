package dev.gridhall.support;

import dev.gridhall.hurdle.SharedDictionaries;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.InstantiationAwareBeanPostProcessor;
import org.springframework.context.ApplicationContext;

/** Lets the servers of a JVM share the built-in word lists, which never change and take seconds to read. */
record SharedWordLists(ApplicationContext server) implements InstantiationAwareBeanPostProcessor {

    /** For each bean, the settings that would add an operator's files to it. */
    private static final Map<String, List<String>> FOLDERS = Map.of(
            "wordBanks", List.of("banks-dir"),
            "lexicons", List.of("lexicons-dir"),
            "fillLists", List.of("banks-dir", "lexicons-dir", "fill-dir"));

    private static final Map<String, Object> BUILT_IN = new ConcurrentHashMap<>();

    @Override
    public @Nullable Object postProcessBeforeInstantiation(Class<?> type, String name) {
        if (name.equals("dictionaries") && isUnset("hurdle-dir")) {
            return SharedDictionaries.storedBy(server);
        }
        return isBuiltIn(name) ? BUILT_IN.get(name) : null;
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        if (isBuiltIn(name)) {
            BUILT_IN.putIfAbsent(name, bean);
        }
        return bean;
    }

    private boolean isBuiltIn(String name) {
        return FOLDERS.containsKey(name) && FOLDERS.get(name).stream().allMatch(this::isUnset);
    }

    private boolean isUnset(String folder) {
        return server.getEnvironment().getRequiredProperty("gridhall." + folder).isBlank();
    }
}
