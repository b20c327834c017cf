package dev.gridhall.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.mockito.Mockito.mock;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.logging.Log;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.SpringApplication;
import org.springframework.mock.env.MockEnvironment;

class DatabaseDefaultsTest {

    private static final String HOSTED = "postgres://ann:secret@db/games";

    private final MockEnvironment environment = new MockEnvironment();
    private final List<String> logged = new ArrayList<>();

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://ann:secret@db/games                  | db/games                      | ann   | secret
            postgresql://ann:secret@my_db:6432/g?ssl=true   | my_db:6432/g?ssl=true         | ann   | secret
            postgres://a%40b:secret%2F%D1%8F+@[::1]:5432/g  | [::1]:5432/g                  | a@b   | secret/я+
            postgres://ann:secret@#?:100%@db/games          | db/games                      | ann   | secret@#?:100%
            postgres://ann@db                               | db/                           | ann   |
            postgres://db:5432/g?user=a@b&password=secret   | db:5432/g?user=a@b&password=secret |  |
            jdbc:postgresql://db/games?password=secret      | db/games?password=secret      |       |
            """)
    void databaseUrlIsHonouredAndLoggedWithoutItsPassword(String given, String address, String user, String password) {
        assertThat(chosenWith(given)).containsExactly("jdbc:postgresql://" + address, user, password);
        assertThat(environment.getProperty("spring.datasource.hikari.maximum-pool-size"))
                .isEqualTo("16");
        assertThat(logged)
                .singleElement()
                .asString()
                .contains(address.split("\\?")[0])
                .doesNotContain("secret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mysql://ann:secret@db/games", "secret", "postgres://", "postgres://ann:secret/1@db/games"})
    void anyOtherStopsTheStartRatherThanFallBackToH2(String given) {
        assertThatExceptionOfType(DatabaseSetupException.class)
                .isThrownBy(() -> chosenWith(given))
                .withMessageContaining("DATABASE_URL")
                .withMessageNotContaining("secret");
    }

    @Test
    void springsOwnUrlWinsAndIsNotGivenAnothersPassword() {
        environment.setProperty("spring.datasource.url", "jdbc:postgresql://own/games");

        assertThat(chosenWith(HOSTED)).containsExactly("jdbc:postgresql://own/games", null, null);
    }

    @Test
    void aPasswordMayBeGivenApart() {
        environment.setProperty("spring.datasource.password", "apart");

        assertThat(chosenWith(HOSTED)).containsExactly("jdbc:postgresql://db/games", "ann", "apart");
    }

    @Test
    void anH2FileStaysInUseAndTheLogSaysHowToCopyIt() throws IOException {
        Files.createFile(folder.resolve("gridhall.mv.db"));

        assertThat(chosenWith(HOSTED)).containsExactly(new EmbeddedFile(folder).url(), null, null);
        assertThat(logged.get(0)).contains("--gridhall.copy-from=" + folder);
    }

    @Test
    void theCopyItselfGoesToDatabaseUrl() throws IOException {
        Files.createFile(folder.resolve("gridhall.mv.db"));
        environment.setProperty("gridhall.copy-from", folder.toString());

        assertThat(chosenWith(HOSTED)).startsWith("jdbc:postgresql://db/games");
    }

    private List<String> chosenWith(String databaseUrl) {
        environment.withProperty("gridhall.data-dir", folder.toString()).withProperty("DATABASE_URL", databaseUrl);
        Log log = mock(Log.class, call -> {
            logged.add(call.getArgument(0));
            return null;
        });
        new DatabaseDefaults(destination -> log).postProcessEnvironment(environment, new SpringApplication());
        return Stream.of("url", "username", "password")
                .map(name -> environment.getProperty("spring.datasource." + name))
                .toList();
    }
}
