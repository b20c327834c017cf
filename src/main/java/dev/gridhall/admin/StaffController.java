package dev.gridhall.admin;

import dev.gridhall.account.Staff;
import dev.gridhall.platform.error.Refuses;
import dev.gridhall.platform.web.Caller;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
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

    StaffController(AuditLog audit, UsageFigures usage) {
        this.audit = audit;
        this.usage = usage;
    }

    @GetMapping("/me")
    @Operation(summary = "Read the caller's roles; open to editors")
    Staff getStaff(@Caller Staff staff) {
        return staff;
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
                    UUID playerId,
            Paging paging) {
        return audit.newestFirst(playerId, paging);
    }
}
