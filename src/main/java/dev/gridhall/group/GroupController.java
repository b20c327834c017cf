package dev.gridhall.group;

import dev.gridhall.account.SignInCode;
import dev.gridhall.platform.error.Refuses;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.Budget;
import dev.gridhall.platform.limits.RateLimited;
import dev.gridhall.platform.retry.KeyedRequest;
import dev.gridhall.platform.web.Caller;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(GroupController.PATH)
@Tag(name = "Groups")
class GroupController {
    static final String PATH = "/api/v1/groups";
    private static final int MAX_PUPILS_A_REQUEST = 100;

    private static final String NICKNAME = "The caller's name inside this group; their display name by default.";

    private final GroupService service;
    private final Groups groups;
    private final Memberships memberships;
    private final Rosters rosters;

    GroupController(GroupService service, Groups groups, Memberships memberships, Rosters rosters) {
        this.service = service;
        this.groups = groups;
        this.memberships = memberships;
        this.rosters = rosters;
    }

    @PostMapping
    @Operation(summary = "Make a group, with the caller as its owner and first member")
    @RateLimited(Budget.GENERATION)
    @Refuses({Reason.TOO_MANY_GROUPS, Reason.NOT_FOUND, Reason.NAME_NOT_ALLOWED})
    ResponseEntity<GroupView> createGroup(KeyedRequest keyed, @Valid @RequestBody NewGroup body) {
        GroupView group = service.create(keyed, body.name(), body.nickname());
        return ResponseEntity.created(URI.create(PATH + "/" + group.id())).body(group);
    }

    @PostMapping("/join")
    @Operation(summary = "Join a group by its code; joining again changes nothing")
    @RateLimited(Budget.MOVES)
    @Refuses({
        Reason.NOT_FOUND,
        Reason.TOO_MANY_GROUPS,
        Reason.GROUP_FULL,
        Reason.NICKNAME_TAKEN,
        Reason.NAME_NOT_ALLOWED
    })
    GroupView joinGroup(@Caller PlayerId callerId, HttpServletRequest request, @Valid @RequestBody GroupEntry entry) {
        return memberships.join(callerId, request.getRemoteAddr(), entry.code(), entry.nickname());
    }

    @GetMapping
    @Operation(summary = "List the player's groups, the latest joined first")
    Page<GroupView> listGroups(@Caller PlayerId callerId, Paging paging) {
        return service.list(callerId, paging);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a group")
    @Refuses(Reason.NOT_FOUND)
    GroupView getGroup(@Caller PlayerId callerId, @PathVariable UUID id) {
        return groups.read(callerId, id);
    }

    @PatchMapping("/{id}")
    @Operation(summary = "As its owner, rename a group, open or close joining, or hand it over")
    @RateLimited(Budget.MOVES)
    @Refuses({Reason.NOT_FOUND, Reason.FORBIDDEN})
    GroupView updateGroup(
            @Caller PlayerId callerId, @PathVariable UUID id, @RequestBody GroupService.GroupChange change) {
        return service.change(callerId, id, change);
    }

    @DeleteMapping("/{id}")
    @Operation(summary = "As its owner, delete a group with its challenges; the members keep their games")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses({Reason.NOT_FOUND, Reason.FORBIDDEN})
    void deleteGroup(@Caller PlayerId callerId, @PathVariable UUID id) {
        service.delete(callerId, id);
    }

    @PostMapping("/{id}/code")
    @Operation(summary = "As its owner, replace a group's code; the old one stops working")
    @RateLimited(Budget.MOVES)
    @Refuses({Reason.NOT_FOUND, Reason.FORBIDDEN})
    GroupView replaceJoinCode(@Caller PlayerId callerId, @PathVariable UUID id) {
        return service.replaceCode(callerId, id);
    }

    @GetMapping("/{id}/members")
    @Operation(summary = "List a group's members, the longest-standing first")
    @Refuses(Reason.NOT_FOUND)
    Page<Member> listMembers(@Caller PlayerId callerId, @PathVariable UUID id, Paging paging) {
        return Page.slice(groups.members(callerId, id), paging);
    }

    @PatchMapping("/{id}/members/{playerId}")
    @Operation(summary = "Change one's own nickname or, as the owner, anyone's; a name that the owner gave stays")
    @RateLimited(Budget.MOVES)
    @Refuses({Reason.NOT_FOUND, Reason.FORBIDDEN, Reason.NICKNAME_TAKEN, Reason.NAME_NOT_ALLOWED})
    Member renameMember(
            @Caller PlayerId callerId,
            @PathVariable UUID id,
            @PathVariable PlayerId playerId,
            @Valid @RequestBody NewNickname body) {
        return memberships.rename(callerId, id, playerId, body.nickname());
    }

    @DeleteMapping("/{id}/members/{playerId}")
    @Operation(summary = "Leave a group or, as its owner, remove a member")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses({Reason.NOT_FOUND, Reason.FORBIDDEN, Reason.OWNER_CANNOT_LEAVE})
    void removeMember(@Caller PlayerId callerId, @PathVariable UUID id, @PathVariable PlayerId playerId) {
        memberships.remove(callerId, id, playerId);
    }

    @PostMapping("/{id}/members")
    @Operation(
            summary = "As its owner, make a pupil with a sign-in code for each name; they start off the public boards")
    @ResponseStatus(HttpStatus.CREATED)
    @RateLimited(Budget.GENERATION)
    @Refuses({
        Reason.NOT_FOUND,
        Reason.FORBIDDEN,
        Reason.GROUP_FULL,
        Reason.NICKNAME_TAKEN,
        Reason.NAME_NOT_ALLOWED,
        Reason.SIGN_UPS_CLOSED
    })
    Page<Rosters.Pupil> enrolPupils(
            @Caller PlayerId callerId,
            @PathVariable UUID id,
            @Valid @RequestBody Roster roster,
            HttpServletRequest request) {
        return new Page<>(rosters.enrol(callerId, id, roster.nicknames(), request.getRemoteAddr()), null);
    }

    @PostMapping("/{id}/members/{playerId}/sign-in-code")
    @Operation(summary = "As its owner, replace the code of a pupil whom the group made, and sign their devices out")
    @RateLimited(Budget.MOVES)
    @Refuses({Reason.NOT_FOUND, Reason.FORBIDDEN})
    SignInCode replacePupilsSignInCode(
            @Caller PlayerId callerId, @PathVariable UUID id, @PathVariable PlayerId playerId) {
        return rosters.replaceCode(callerId, id, playerId);
    }

    record NewGroup(
            @NotNull String name,
            @Schema(description = NICKNAME) @Nullable String nickname) {}

    record GroupEntry(
            @Schema(description = "Case, spaces and dashes do not matter.") @NotNull
            String code,

            @Schema(description = NICKNAME) @Nullable String nickname) {}

    record NewNickname(@NotNull String nickname) {}

    record Roster(
            @NotNull @Size(min = 1, max = MAX_PUPILS_A_REQUEST)
            List<@NotNull String> nicknames) {}
}
