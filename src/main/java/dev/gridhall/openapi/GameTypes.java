package dev.gridhall.openapi;

import dev.gridhall.game.GameService;
import dev.gridhall.game.GameStats;
import dev.gridhall.player.Details;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.springframework.context.annotation.ClassPathScanningCandidateComponentProvider;
import org.springframework.core.type.filter.AssignableTypeFilter;
import org.springframework.util.ClassUtils;
import org.springframework.util.StringUtils;

/**
 * The records that one game puts into replies that all games share, found in the package of its service. Its history
 * rows carry {@code <Name>Details}, and so do its leaderboard rows unless it has a second kind of {@link Details}.
 */
record GameTypes(String name, Class<?> stats, Class<?> historyDetails, Class<?> boardDetails) {

    static List<GameTypes> of(List<GameService<?, ?>> games) {
        return games.stream()
                .map(game -> of(game.name(), ClassUtils.getUserClass(game).getPackageName()))
                .sorted(Comparator.comparing(GameTypes::name))
                .toList();
    }

    private static GameTypes of(String name, String inPackage) {
        List<Class<?>> details = implementations(Details.class, inPackage);
        Class<?> history = ClassUtils.resolveClassName(
                inPackage + "." + StringUtils.capitalize(name) + "Details", GameTypes.class.getClassLoader());
        Class<?> board =
                details.stream().filter(type -> type != history).findFirst().orElse(history);
        return new GameTypes(name, implementations(GameStats.class, inPackage).get(0), history, board);
    }

    private static List<Class<?>> implementations(Class<?> type, String inPackage) {
        var scanner = new ClassPathScanningCandidateComponentProvider(false);
        scanner.addIncludeFilter(new AssignableTypeFilter(type));
        return scanner.findCandidateComponents(inPackage).stream()
                .<Class<?>>map(found -> ClassUtils.resolveClassName(
                        Objects.requireNonNull(found.getBeanClassName()), type.getClassLoader()))
                .toList();
    }
}
