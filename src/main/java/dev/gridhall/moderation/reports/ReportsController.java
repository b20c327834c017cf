package dev.gridhall.moderation.reports;

import dev.gridhall.account.Staff;
import dev.gridhall.moderation.AdminRoutes;
import dev.gridhall.moderation.AuditContext;
import dev.gridhall.moderation.ReasonBody;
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
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(AdminRoutes.PATH)
@Tag(name = AdminRoutes.TAG)
class ReportsController {

    private final Reporting reports;

    ReportsController(Reporting reports) {
        this.reports = reports;
    }

    @GetMapping("/reports")
    @Operation(summary = "List the open reports, newest first; open to editors, who get those on clues")
    Page<Report> listReports(
            @Caller Staff staff,
            @Parameter(description = "Lists the closed ones instead.") @RequestParam(defaultValue = "false")
                    boolean closed,
            Paging paging) {
        return reports.list(staff, closed, paging);
    }

    @PostMapping("/reports/{id}/close")
    @Operation(summary = "Close a report, and others of the same thing; open to editors")
    @Refuses(Reason.NOT_FOUND)
    Report closeReport(
            @Caller Staff staff, @PathVariable UUID id, @RequestBody(required = false) @Nullable ReasonBody body) {
        return reports.close(new AuditContext(staff, ReasonBody.of(body)), id);
    }
}
