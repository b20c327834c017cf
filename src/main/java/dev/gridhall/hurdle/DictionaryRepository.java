package dev.gridhall.hurdle;

import dev.gridhall.hurdle.HurdleChallenges.ChainTerms;
import dev.gridhall.hurdle.dictionary.Definition;
import dev.gridhall.hurdle.dictionary.Dictionary;
import dev.gridhall.hurdle.dictionary.DictionarySource;
import dev.gridhall.hurdle.rules.Lexicon;
import java.sql.ResultSet;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Stores dictionaries, which never change, and the seed and dictionary of each daily Hurdle. */
@Repository
@DependsOnDatabaseInitialization
public class DictionaryRepository {

    private static final TypeReference<Map<String, List<Definition>>> DEFINITIONS = new TypeReference<>() {};

    private final JdbcClient jdbc;
    private final JsonMapper json;

    public DictionaryRepository(JdbcClient jdbc, JsonMapper json) {
        this.jdbc = jdbc;
        this.json = json;
    }

    /** Stores a dictionary unless its id is stored already, in which case its files are not parsed. */
    @Transactional
    public void addIfAbsent(String id, DictionarySource source) {
        boolean stored = jdbc.sql("select 1 from hurdle_dictionary where id = ?")
                .param(id)
                .query(ResultSet::next);
        if (!stored) {
            jdbc.sql("""
                    insert into hurdle_dictionary (id, language, answers, guesses, definitions) values (?, ?, ?, ?, ?)
                    on conflict do nothing""").param(id).params(columnsOf(source.dictionary())).update();
        }
    }

    Dictionary get(String id) {
        return jdbc.sql("select * from hurdle_dictionary where id = ?")
                .param(id)
                .query((row, number) -> new Dictionary(
                        row.getString("language"),
                        row.getString("answers").lines().toList(),
                        row.getString("guesses").lines().toList(),
                        json.readValue(row.getString("definitions"), DEFINITIONS)))
                .single();
    }

    List<String> idsIn(String language) {
        return jdbc.sql("select id from hurdle_dictionary where language = ? order by id")
                .param(language)
                .query((row, number) -> row.getString(1))
                .list();
    }

    Optional<ChainTerms> dailyChain(String language, LocalDate date, boolean hardMode) {
        return jdbc.sql("select dictionary_id, seed from hurdle_daily where language = ? and daily_date = ?")
                .params(language, date)
                .query((row, number) ->
                        new ChainTerms(row.getString(1), row.getLong(2), hardMode, ChainOptions.STANDARD))
                .optional();
    }

    /** Stores a daily's seed and dictionary, unless a concurrent request has stored them first. */
    @Transactional
    void addDailyChain(String language, LocalDate date, long seed, String dictionaryId) {
        jdbc.sql(
                        "insert into hurdle_daily (language, daily_date, seed, dictionary_id) values (?, ?, ?, ?) on conflict do nothing")
                .params(language, date, seed, dictionaryId)
                .update();
    }

    /** Returns a dictionary's column values. Only answers keep their definitions, since sessions show no others. */
    private List<String> columnsOf(Dictionary dictionary) {
        Lexicon lexicon = dictionary.lexicon();
        Map<String, List<Definition>> definitions = new TreeMap<>();
        lexicon.answers().forEach(answer -> definitions.put(answer, dictionary.definitions(answer)));
        return List.of(
                dictionary.language(),
                String.join("\n", definitions.keySet()),
                String.join("\n", new TreeSet<>(lexicon.accepted())),
                json.writeValueAsString(definitions));
    }
}
