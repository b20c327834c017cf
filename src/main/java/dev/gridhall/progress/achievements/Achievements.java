package dev.gridhall.progress.achievements;

import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.PlayerJob;
import dev.gridhall.player.PlayerJobs;
import dev.gridhall.player.Players;
import dev.gridhall.progress.BrowserImports;
import dev.gridhall.progress.History;
import dev.gridhall.progress.PlayedDays;
import dev.gridhall.progress.Result;
import dev.gridhall.progress.achievements.Catalogue.Reached;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/**
 * Keeps players' progress toward achievements. A finished game adds one result to the stored progress, while a void, a
 * restore, a merge or an import counts every result again.
 */
@Service
public class Achievements implements PersonalData.WithoutProgress {

    private final Catalogue catalogue;
    private final AchievementRows rows;
    private final History history;
    private final PlayedDays playedDays;
    private final Players players;
    private final PlayerJobs jobs;

    Achievements(
            Catalogue catalogue,
            AchievementRows rows,
            History history,
            PlayedDays playedDays,
            Players players,
            PlayerJobs jobs) {
        this.catalogue = catalogue;
        this.rows = rows;
        this.history = history;
        this.playedDays = playedDays;
        this.players = players;
        this.jobs = jobs;
    }

    /**
     * Counts a result that is about to join the history, and returns what it earns. A long history that has never been
     * counted is left for {@link #of}, so that no move pays for it.
     */
    public List<AchievementView> add(Result result) {
        return atHand(result.playerId())
                .map(progress -> {
                    List<AchievementView> earned = catalogue.add(progress, result);
                    rows.save(result.playerId(), catalogue.edition(), progress);
                    return earned;
                })
                .orElse(List.of());
    }

    /** Lists every achievement with the player's progress. It may run a job, so the caller is in no transaction. */
    public List<AchievementView> of(PlayerId playerId) {
        return views(playerId, atHand(playerId).orElseGet(() -> {
            jobs.run(
                    new PlayerJob(playerId, PlayerJob.Stage.RECOUNTING, null),
                    () -> players.get(playerId).requireNotLeaving(),
                    () -> recount(playerId));
            return current(playerId);
        }));
    }

    @Override
    public Map<String, Object> export(PlayerId playerId) {
        return Map.of("achievements", views(playerId, current(playerId)));
    }

    @EventListener
    void on(History.Recounted recounted) {
        recount(recounted.playerId());
    }

    @EventListener
    void on(BrowserImports.Changed changed) {
        recount(changed.playerId());
    }

    /** Returns the progress if it is stored, or if the history is short enough to be counted at once. */
    private Optional<Map<String, Reached>> atHand(PlayerId playerId) {
        return rows.find(playerId, catalogue.edition())
                .or(() -> history.standingIfFew(playerId).map(results -> count(results.stream())));
    }

    private Map<String, Reached> current(PlayerId playerId) {
        return rows.find(playerId, catalogue.edition()).orElseGet(() -> count(history.standing(playerId)));
    }

    private void recount(PlayerId playerId) {
        rows.save(playerId, catalogue.edition(), count(history.standing(playerId)));
    }

    private Map<String, Reached> count(Stream<Result> results) {
        Map<String, Reached> progress = new HashMap<>();
        results.forEach(result -> catalogue.add(progress, result));
        return progress;
    }

    private List<AchievementView> views(PlayerId playerId, Map<String, Reached> progress) {
        return Stream.concat(
                        catalogue.views(progress),
                        StreakAchievements.views(players.get(playerId), playedDays.of(playerId)))
                .toList();
    }
}
