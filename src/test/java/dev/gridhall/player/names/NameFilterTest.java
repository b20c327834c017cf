package dev.gridhall.player.names;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NameFilterTest {

    private static final NameFilter BUILT_IN = new NameFilter(NameFilter.builtIn());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Gridhall Admin",
                "admin",
                "ADMIN",
                "Аdmin",
                "adrnin",
                "Admmin",
                "ADMlN",
                "4dm1n",
                "4dm1n123",
                "admin42",
                "a.d.m.i.n",
                "TheAdmin",
                "ａｄｍｉｎ",
                "𝐚𝐝𝐦𝐢𝐧",
                "Ádmín",
                "ad\u200Bmin",
                "M0derator",
                "Support",
                "Gr1dha11",
                "Админ",
                "Aдмин",
                "АДМИНИСТРАТОР",
                "м0дератор",
                "n1gger",
                "xxNiGgErxx",
                "niiiggger",
                "f u c k",
                "BigSlut",
                "sIut",
                "$hit",
                "пиздец",
                "пи3да",
                "xyй",
                "П.И.Д.О.Р",
                "cyka",
                "Долбоёб",
                "Scunthorpe cunt"
            })
    void refusesSlursAndStaffLikeNamesHoweverTheyAreSpelt(String name) {
        assertThat(BUILT_IN.allows(name)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Scunthorpe",
                "ScunthorpeUnited",
                "Dickens",
                "Philip K. Dick",
                "Hancock",
                "Yamashita",
                "Nigeria",
                "Niger",
                "Nazli",
                "Badminton Pro",
                "Vlad Minsky",
                "Magic Untold",
                "Therapist",
                "Spice",
                "Raccoon",
                "Pakistan",
                "Van Dyke",
                "Smooth Operator",
                "Modest",
                "Penistone",
                "Pom Pom",
                "Dildora",
                "Whittler",
                "Mood",
                "Essex",
                "Бадминтон",
                "Застрахуй",
                "Ребус",
                "Хлеб",
                "Рубля",
                "Жидкость",
                "Хачатурян",
                "Сукачёв",
                "Педикюр",
                "Нигерия",
                "李雷",
                "42"
            })
    void letsInnocentNamesThrough(String name) {
        assertThat(BUILT_IN.allows(name)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "cat, a cat, cats",
        "cat*, cats, bobcat",
        "*cat, bobcat, cats",
        "*cat*, scatter, mac attack",
        "=cat, C a t, a cat"
    })
    void anEntrySaysWhereItMatches(String entry, String refused, String allowed) {
        NameFilter filter = new NameFilter(new NameList(List.of(entry), List.of()));

        assertThat(filter.allows(refused)).isFalse();
        assertThat(filter.allows(allowed)).isTrue();
    }
}
