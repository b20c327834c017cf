package dev.gridhall.moderation.reports;

import dev.gridhall.account.Role;
import dev.gridhall.account.Staff;
import dev.gridhall.group.Groups;
import dev.gridhall.group.Member;
import dev.gridhall.moderation.AuditAction;
import dev.gridhall.moderation.AuditContext;
import dev.gridhall.moderation.AuditLog;
import dev.gridhall.moderation.ReportablePuzzles;
import dev.gridhall.moderation.ReportablePuzzles.Excerpt;
import dev.gridhall.moderation.reports.Report.ReportKind;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.player.PlayerDirectory;
import dev.gridhall.player.Players;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Lets players file reports, and the staff list and close them. An editor sees only the reports on clues. */
@Service
class Reporting {

    private final ReportRows reports;
    private final Players players;
    private final PlayerDirectory directory;
    private final Groups groups;
    private final Clock clock;
    private final ReportablePuzzles puzzles;
    private final AuditLog audit;

    Reporting(
            ReportRows reports,
            Players players,
            PlayerDirectory directory,
            Groups groups,
            Clock clock,
            ReportablePuzzles puzzles,
            AuditLog audit) {
        this.reports = reports;
        this.players = players;
        this.directory = directory;
        this.groups = groups;
        this.clock = clock;
        this.puzzles = puzzles;
        this.audit = audit;
    }

    /** Files a report. If the player already has an open report on the same thing, that report is returned instead. */
    @Transactional
    Report.ReportReceipt file(PlayerId reporterId, NewReport form) {
        players.lock(reporterId);
        Report report = draft(reporterId, form);
        return reports.by(reporterId).stream()
                .filter(earlier ->
                        earlier.closedAt() == null && subjectOf(earlier).equals(subjectOf(report)))
                .findAny()
                .orElseGet(() -> {
                    reports.add(report);
                    return report;
                })
                .receipt();
    }

    Page<Report> list(Staff staff, boolean closed, Paging paging) {
        return reports.newestFirst(closed, !staff.has(Role.OPERATOR), paging).map(report -> shownTo(staff, report));
    }

    @Transactional
    Report close(AuditContext context, UUID id) {
        Report report = get(context.staff(), id);
        if (report.closedAt() == null) {
            reports.closeAllLike(report);
            audit.add(context, AuditAction.CLOSE_REPORT, null, id, null);
        }
        return shownTo(context.staff(), get(context.staff(), id));
    }

    private Report get(Staff staff, UUID id) {
        return reports.find(id)
                .filter(report -> staff.has(Role.OPERATOR) || report.kind() == ReportKind.CLUE)
                .orElseThrow(() -> Reason.NOT_FOUND.because("There is no report " + id + "."));
    }

    private Report shownTo(Staff staff, Report report) {
        if (staff.playerId() != null && report.answer() != null && report.crosswordId() != null) {
            puzzles.answerShownTo(staff.playerId(), report.crosswordId());
        }
        return report;
    }

    private Report draft(PlayerId reporterId, NewReport form) {
        PlayerId playerId = form.playerId();
        UUID crosswordId = form.crosswordId();
        ReportKind kind;
        Excerpt excerpt;
        if (crosswordId != null && playerId == null) {
            kind = form.wordIndex() == null ? ReportKind.PUZZLE : ReportKind.CLUE;
            excerpt = puzzles.excerpt(reporterId, crosswordId, form.wordIndex());
        } else if (playerId != null && crosswordId == null && form.wordIndex() == null) {
            kind = ReportKind.NAME;
            excerpt = new Excerpt(null, null, nameOf(playerId, reporterId, form.groupId()), null, false);
        } else {
            throw Reason.INVALID_FIELD.because(
                    "Send playerId for a name, or crosswordId for a puzzle, with wordIndex for a clue.");
        }
        return new Report(
                UUID.randomUUID(),
                kind,
                reporterId,
                playerId,
                crosswordId,
                form.wordIndex(),
                excerpt.language(),
                excerpt.answer(),
                excerpt.text(),
                excerpt.hint(),
                excerpt.fromBank(),
                AuditContext.oneLine(form.reason()),
                clock.instant(),
                null);
    }

    private String nameOf(PlayerId playerId, PlayerId reporterId, @Nullable UUID groupId) {
        if (groupId == null) {
            return directory.get(playerId).displayName();
        }
        return groups.members(reporterId, groupId).stream()
                .filter(member -> member.playerId().equals(playerId))
                .map(Member::displayName)
                .findAny()
                .orElseThrow(() -> PlayerDirectory.missing(playerId));
    }

    private static List<@Nullable Object> subjectOf(Report report) {
        return Arrays.asList(report.playerId(), report.crosswordId(), report.wordIndex(), report.text());
    }

    record NewReport(
            @Schema(description = "To report this player's name.") @Nullable
            PlayerId playerId,

            @Schema(description = "With `playerId`: to report their nickname in this group of the caller's.") @Nullable
            UUID groupId,

            @Schema(description = "To report an uploaded puzzle or, with `wordIndex`, a clue of any puzzle.") @Nullable
            UUID crosswordId,

            @Nullable Integer wordIndex,

            @Schema(description = "What is wrong, in at most 500 characters.") @NotNull
            String reason) {}
}
