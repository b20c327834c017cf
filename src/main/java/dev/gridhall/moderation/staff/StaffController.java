package dev.gridhall.moderation.staff;

import dev.gridhall.account.Role;
import dev.gridhall.account.Staff;
import dev.gridhall.moderation.AdminRoutes;
import dev.gridhall.moderation.AuditAction;
import dev.gridhall.moderation.AuditContext;
import dev.gridhall.moderation.AuditLog;
import dev.gridhall.moderation.AuditLog.AuditEntry;
import dev.gridhall.platform.error.Refuses;
import dev.gridhall.platform.h2.EmbeddedBackup;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.web.Caller;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.InputStreamResource;
import org.springframework.core.io.Resource;
import org.springframework.http.ContentDisposition;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(AdminRoutes.PATH)
@Tag(name = AdminRoutes.TAG)
class StaffController {

    private final AuditLog audit;
    private final UsageFigures usage;
    private final EmbeddedBackup backup;
    private final TransactionTemplate transaction;
    private final Clock clock;
    private final boolean playersClient;

    StaffController(
            AuditLog audit,
            UsageFigures usage,
            EmbeddedBackup backup,
            TransactionTemplate transaction,
            Clock clock,
            @Value("${gridhall.client.enabled}") boolean playersClient) {
        this.audit = audit;
        this.usage = usage;
        this.backup = backup;
        this.transaction = transaction;
        this.clock = clock;
        this.playersClient = playersClient;
    }

    @GetMapping("/me")
    @Operation(summary = "Read the caller's roles; open to editors")
    StaffView getStaff(@Caller Staff staff) {
        return new StaffView(staff.playerId(), staff.roles(), playersClient, backup.isAvailable());
    }

    @GetMapping("/usage")
    @Operation(summary = "Read each day's active and new players, and its games by kind")
    @Refuses(Reason.INVALID_FIELD)
    UsageFigures.Usage getUsage(
            @Parameter(description = "How many, up to today; at most " + UsageFigures.MAX_DAYS + ".")
                    @RequestParam(defaultValue = "30")
                    int days) {
        return usage.ofLast(days);
    }

    @GetMapping("/audit")
    @Operation(summary = "List what the staff have done, newest first")
    Page<AuditEntry> listAudit(
            @Parameter(description = "Only what concerned this player.") @RequestParam(required = false) @Nullable
                    PlayerId playerId,
            Paging paging) {
        return audit.newestFirst(playerId, paging);
    }

    @GetMapping("/backup")
    @Operation(
            summary = "Download a zip of the embedded database",
            description = "It holds the server's keys, so guard it. On PostgreSQL this is a 404: use `pg_dump`.")
    @Refuses(Reason.NOT_FOUND)
    ResponseEntity<Resource> getBackup(@Caller Staff staff) throws IOException {
        if (!backup.isAvailable()) {
            throw Reason.NOT_FOUND.because("This server has no embedded database. Back PostgreSQL up with pg_dump.");
        }
        transaction.executeWithoutResult(
                status -> audit.add(new AuditContext(staff, null), AuditAction.BACKUP, null, null, null));
        String name = "gridhall-%s.zip".formatted(LocalDate.now(clock));
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf("application/zip"))
                .headers(headers -> headers.setContentDisposition(
                        ContentDisposition.attachment().filename(name).build()))
                .body(new InputStreamResource(backup.zip()));
    }

    record StaffView(
            @Schema(description = "Null for the admin token.") @Nullable
            PlayerId playerId,

            List<Role> roles,

            @Schema(description = "Whether this server serves the players' client.")
            boolean playersClient,

            @Schema(description = "Whether it runs on the embedded database, and so gives backups.")
            boolean backups) {}
}
