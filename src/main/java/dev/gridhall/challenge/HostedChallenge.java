package dev.gridhall.challenge;

import dev.gridhall.challenge.hosting.ChallengeChange;
import dev.gridhall.challenge.hosting.ChallengeChange.Clearable;
import dev.gridhall.challenge.hosting.NewChallenge;
import dev.gridhall.mode.Mode;
import dev.gridhall.platform.Text;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** A challenge that a player made, for a group or for anyone with its link. It has results of its own. */
@Entity
@Table(name = "challenge")
public class HostedChallenge implements Challenge {
    private static final int TERMS_FORMAT = 1;
    private static final int TITLE_LENGTH = 80;
    private static final Instant EARLIEST = Instant.parse("2000-01-01T00:00:00Z");
    private static final Instant LATEST = Instant.parse("3000-01-01T00:00:00Z");
    private static final JsonMapper JSON = new JsonMapper();

    @Id
    @GeneratedValue
    private UUID id;

    @Embedded
    private Mode mode;

    private @Nullable String title;
    private @Nullable UUID groupId;

    /** The challenge's owner. Null in a group, whose owner runs it, or once the maker's account is deleted. */
    private @Nullable PlayerId ownerId;

    private @Nullable Instant opensAt;
    private @Nullable Instant closesAt;
    private boolean answersAfterClose;
    private int termsFormat;
    private String terms;
    private Instant createdAt;

    protected HostedChallenge() {}

    public HostedChallenge(PlayerId makerId, NewChallenge request, ChallengeKind.Fixed fixed, Instant now) {
        mode = fixed.mode();
        groupId = request.groupId();
        ownerId = groupId == null ? makerId : null;
        termsFormat = TERMS_FORMAT;
        terms = JSON.writeValueAsString(fixed.terms());
        createdAt = now;
        if (request.closesAt() != null && !request.closesAt().isAfter(now)) {
            throw Reason.INVALID_FIELD
                    .because("closesAt has passed already: it is " + now + ".")
                    .breaking(BrokenRule.IN_FUTURE)
                    .inField("closesAt");
        }
        change(request.settings(), now);
    }

    public final void change(ChallengeChange change, Instant now) {
        if (change.clears(Clearable.TITLE)) {
            title = null;
        }
        if (change.clears(Clearable.OPENS_AT)) {
            opensAt = null;
        }
        if (change.clears(Clearable.CLOSES_AT) && change.closesAt() == null) {
            closesAt = null;
        }
        if (change.title() != null) {
            title = Text.line("title", change.title(), TITLE_LENGTH);
        }
        if (change.opensAt() != null) {
            opensAt = storable("opensAt", change.opensAt());
        }
        if (change.closesAt() != null) {
            // The closing time is never backdated, or attempts that ended in time would become late.
            Instant asked = storable("closesAt", change.closesAt());
            closesAt = asked.isAfter(now) ? asked : phase(now) == Phase.CLOSED ? closesAt : now;
        }
        if (change.answersAfterClose() != null) {
            answersAfterClose = change.answersAfterClose();
        }
        if (opensAt != null && closesAt != null && closesAt.isBefore(opensAt)) {
            throw Reason.INVALID_FIELD
                    .because("closesAt must not be before opensAt.")
                    .breaking(BrokenRule.AFTER_OPENING)
                    .inField("closesAt");
        }
        if (answersAfterClose && closesAt == null) {
            throw Reason.INVALID_FIELD
                    .because("answersAfterClose needs closesAt.")
                    .breaking(BrokenRule.REQUIRED)
                    .inField("closesAt");
        }
    }

    public <T> T terms(Class<T> type) {
        if (termsFormat > TERMS_FORMAT) {
            throw new IllegalStateException("Challenge " + id + " was saved by a newer release");
        }
        return JSON.readValue(terms, type);
    }

    public Mode mode() {
        return mode;
    }

    @Override
    public <T> T terms(Class<T> type, Function<LocalDate, T> ofDay) {
        return terms(type);
    }

    @Override
    public boolean feedsBoards(LocalDate today) {
        return false;
    }

    @Override
    public UUID id() {
        return id;
    }

    @Override
    public @Nullable Instant answersAt() {
        return answersAfterClose ? closesAt : null;
    }

    public String game() {
        return mode.game();
    }

    public Phase phase(Instant now) {
        if (closesAt != null && !now.isBefore(closesAt)) {
            return Phase.CLOSED;
        }
        return opensAt != null && now.isBefore(opensAt) ? Phase.UPCOMING : Phase.OPEN;
    }

    public @Nullable String title() {
        return title;
    }

    public @Nullable UUID groupId() {
        return groupId;
    }

    @Nullable
    PlayerId ownerId() {
        return ownerId;
    }

    public @Nullable Instant opensAt() {
        return opensAt;
    }

    public @Nullable Instant closesAt() {
        return closesAt;
    }

    public Instant createdAt() {
        return createdAt;
    }

    private static Instant storable(String field, Instant time) {
        if (time.isBefore(EARLIEST) || !time.isBefore(LATEST)) {
            throw Reason.INVALID_FIELD
                    .because(field + " must be in the years 2000 to 2999.")
                    .inField(field);
        }
        return time.truncatedTo(ChronoUnit.MILLIS);
    }

    @Schema(name = "ChallengePhase")
    public enum Phase {
        UPCOMING,
        OPEN,
        CLOSED
    }
}
